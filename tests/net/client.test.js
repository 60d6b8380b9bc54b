import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { Client } from '../../systems/net/page/client.js'

test.each([
  ['one who has a seat tries again', 429, 'SEATED', ''],
  ['a newcomer is told', 429, '', 'No.'],
  ['a room that has gone is given up', 404, 'SEATED', 'No.'],
])('when the server refuses to connect, %s', async (_, status, room, reason) => {
  const server = createServer((__, response) => response.writeHead(status).end('{ "reason": "No." }'))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close())
  const news = await new Promise((send) => {
    const client = new Client({ options: {}, send }, { room: 'SEATED', token: 'token' })
    client.serve({ type: 'join', hello: { room }, server: `http://127.0.0.1:${server.address().port}` })
  })
  expect(news.data).toEqual({ type: 'closed', reason })
})
