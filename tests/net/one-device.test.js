import { actionButton, game, scene, system, Transform } from 'kata2d'
import { isPresent, match, matchOf, playLocally, Room, setName } from 'kata2d/net'
import { launch, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { fly, pad, Pilot, shoot, spawnPilots, steer } from './games.js'

describe('playLocally', () => {
  async function begin(players) {
    const heard = []
    const results = scene('results', { setup: (_, params) => void heard.push(params) })
    const judge = system('judge', (world) =>
      world.each([Pilot], ({ seat, shots }) => {
        if (pad.of(seat).pressed(world, 'fire')) world.command(`shot ${seat}`)
        if (shots === 2) world.go(results, { winner: seat })
      }),
    )
    const duel = match('duel', {
      scene: scene('arena', { setup: spawnPilots, systems: [steer, shoot(), judge] }),
      actions: pad,
      seats: 3,
      local: scene('hud', {
        menu: false,
        setup: (world) => world.spawn(actionButton({ action: 'fire', seat: 1 })),
        onCommand: (_, command) => void heard.push(command),
      }),
    })
    const start = scene('menu', { setup: (world) => playLocally(world, duel, { players }) })
    const made = game({ start, width: 480, height: 800, use: [duel] })
    const player = await launch(made)
    await player.step(2)
    const world = player.worldOf('arena')
    return {
      made,
      player,
      world,
      heard,
      places: () => world.find([Pilot]).map((each) => world.get(each, Transform).x),
    }
  }

  test('gives each player a seat, under the local scene, and ends in the result', async () => {
    const { made, player, world, heard, places } = await begin(2)
    expect([0, 1, 2].map((seat) => isPresent(world, seat))).toEqual([true, true, false])
    expect(matchOf(player.world)).toMatchObject({ seat: 0, localPlayers: 2 })
    await player.press('ArrowRight', 5)
    expect(places()).toEqual([100, 120, 100])
    await player.tap('fire')
    await player.tap('fire')
    await player.step(3)
    expect(heard.slice(0, 1)).toEqual(['shot 1'])
    expect(heard.at(-1)).toEqual({ winner: 1 })
    expect(player.scenes).toEqual(['results'])
    expect((await replay(made, player.recording())).hash()).toBe(player.hash())
  })

  test('gives a lone player the whole keyboard, and pauses under a menu', async () => {
    const { player, world, places } = await begin(1)
    await player.press('ArrowRight', 5)
    expect(places()).toEqual([120, 100, 100])
    player.world.push(scene('pause'))
    await player.step()
    const { tick } = world
    await player.step(10)
    expect(world.tick).toBe(tick)
    player.world.pop()
    await player.step(3)
    expect(world.tick).toBeGreaterThan(tick)
  })

  test.each([0, 4, 1.5])('refuses %s players', (players) =>
    expect(begin(players)).rejects.toThrow(`by 1 to 3 players, not ${players}`),
  )
})

test('setName tells the room, through a drop, and cuts a long name', async () => {
  const { online, players } = await fly()
  const stageOf = (index) => players[index].worldOf('duel')
  const seen = () => stageOf(1).shared(Room).players[0].name
  setName(stageOf(0), 'Ada\n')
  await online.step(20)
  expect(seen()).toBe('Ada')
  setName(stageOf(0), '"'.repeat(1000))
  await online.step()
  online.drop(0, 200)
  await online.step(90)
  expect(seen()).toBe('"'.repeat(24))
  expect(stageOf(0).shared(Room).status).toBe('playing')
})
