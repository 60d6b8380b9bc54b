// A page that closes, or has no network, before the server has judged its run.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { loadBoard, startRun } from 'kata2d/net'
import { launch } from 'kata2d/testing'
import { expect, onTestFinished, test } from 'vitest'
import { boardOf, until } from '../server/players.js'
import { gameFor } from '../server/project/game.js'

const ENTRY = { id: 'run', name: 'Ada', score: 7, rank: 1 }

/** It answers the runs with `answers` in turn, each a status and a body. It leaves a `null` unanswered. */
async function serverWith(...answers) {
  const runs = []
  const held = []
  let accepted = false
  const server = createServer(async (request, response) => {
    const reply = (status, body) => response.writeHead(status).end(JSON.stringify(body))
    if (request.url.endsWith('/tickets')) return reply(200, { id: 'ticket', seed: 1 })
    if (request.method === 'GET') return reply(200, { day: '', entries: accepted ? [ENTRY] : [] })
    runs.push(await json(request))
    const answer = answers.shift()
    if (!answer) return held.push(reply)
    accepted ||= answer[0] === 200
    reply(...answer)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    for (const reply of held) reply(410, { reason: 'The test is over.' })
    server.close()
  })
  const url = `http://127.0.0.1:${server.address().port}`
  return { runs, url, ...gameFor(url) }
}

/** Plays a run, as far as the moment when the server has it and has yet to answer. */
async function finishRun({ made, daily, runs }, options) {
  const player = await launch(made, options)
  startRun(player.world, daily, { name: 'Ada' })
  await until([player], () => boardOf(player).status === 'playing')
  await player.press('Enter')
  await until([player], () => runs.length)
  return player
}

async function visit({ made, daily }, storage) {
  const player = await launch(made, { storage })
  loadBoard(player.world, daily)
  await until([player], () => !boardOf(player).loading)
  return boardOf(player).entries
}

test('the next visit sends the run without being asked, and only once', async () => {
  const server = await serverWith(null, [200, ENTRY])
  const { storage } = await finishRun(server)
  const unsent = () => JSON.parse(storage.getItem(`kata2d:unsent:${server.url}/kata2d/boards/daily/runs`))
  expect(unsent()).toHaveLength(1)
  await launch(server.made, { storage })
  // Until this page has read the answer, another would rightly send the run too.
  await expect.poll(unsent).toEqual([])
  expect(await visit(server, storage)).toEqual([ENTRY])
  expect(server.runs).toEqual([server.runs[0], server.runs[0]])
})

test.each([
  ['is failing', [500, { reason: 'The server has failed.' }]],
  ['is limiting requests', [429, { reason: 'Too many requests.' }]],
])('a run is kept while the server %s', async (_, answer) => {
  const server = await serverWith(null, answer, [200, ENTRY])
  const { storage } = await finishRun(server)
  await visit(server, storage)
  expect(await visit(server, storage)).toEqual([ENTRY])
  expect(server.runs).toHaveLength(3)
})

test('a run that the server refuses is not sent again', async () => {
  const server = await serverWith(null, [422, { reason: 'The run was refused.' }])
  const { storage } = await finishRun(server)
  await visit(server, storage)
  await visit(server, storage)
  expect(server.runs).toHaveLength(2)
})

test('another game on the same site leaves the run alone', async () => {
  const [own, other] = [await serverWith(null), await serverWith()]
  await visit(other, (await finishRun(own)).storage)
  expect([own.runs.length, other.runs.length]).toEqual([1, 0])
})

test('with storage blocked, a run is still sent', async () => {
  const blocked = () => {
    throw new Error('Blocked')
  }
  const server = await serverWith([200, ENTRY])
  const player = await finishRun(server, { storage: { getItem: blocked, setItem: blocked } })
  await until([player], () => boardOf(player).status !== 'sending')
  expect(boardOf(player)).toMatchObject({ status: 'accepted', score: 7 })
})
