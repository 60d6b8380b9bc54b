// These play the real game and its server in Node, with no browser and no sockets.
import { Transform } from 'kata2d'
import { Room } from 'kata2d/net'
import { checkDeterminism, launchMatch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import myGame from './game.js'
import { MATCH_TICKS, Runner } from './rules.js'
import { arena, rush } from './scenes.js'

const network = { latencyMs: 100, jitterMs: 40 }

test('each player sees the other move, by keys or by touch', async () => {
  const online = await launchMatch(myGame, rush, { seed: 1, players: 2, network })
  const [ann, bob] = online.players
  const placeOf = (seat: number, seenBy: typeof ann) => {
    const world = seenBy.worldOf(arena)
    return { ...world.get(world.find([Runner])[seat], Transform) }
  }
  const before = [placeOf(0, bob), placeOf(1, ann)]

  ann.keyDown('ArrowDown')
  bob.down({ x: 300, y: 400 })
  await online.step()
  bob.move({ x: 200, y: 400 })
  await online.step(20)
  await online.settle()
  expect(placeOf(0, bob).y).toBeGreaterThan(before[0].y + 80)
  expect(placeOf(1, ann).x).toBeLessThan(before[1].x - 80)
  expect([online.hashOf(0), online.hashOf(1)]).toEqual([online.server.hash(), online.server.hash()])
})

test('a match outlasts a reload, ends for everyone, and can be played again', async () => {
  const online = await launchMatch(myGame, rush, { seed: 1, players: 2, network })
  await online.step(100)
  await online.reload(1)
  await online.step(MATCH_TICKS)
  expect(online.server.over).toBe(true)
  for (const player of online.players) {
    expect(player.scenes).toEqual(['results'])
    expect(player.world.shared(Room).mends).toBe(0) // it never differed from the server
    await player.tap('Play again')
  }
  await online.step(30)
  expect(online.players[0].scenes).toContain('hud')
}, 30_000)

test('a match always replays exactly', async () => {
  const online = await launchMatch(myGame, rush, { seed: 1, players: 2, network })
  await online.players[0].press('ArrowRight', 30)
  await online.step(120)
  const { scenes } = await checkDeterminism(myGame, { recording: await online.recording() })
  expect(scenes).toContain('hud')
}, 30_000)
