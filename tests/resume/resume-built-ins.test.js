import { readdirSync, readFileSync } from 'node:fs'
import { exportSave, saveState, Theme, Volume } from 'kata2d'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { everything, Tally } from '../support/everything.js'
import { dice } from '../support/games.js'

const root = new URL('../..', import.meta.url)

/** The name of each component, scene and handler that kata2d defines. */
function builtInNames() {
  const files = ['components', 'systems', 'src'].flatMap((folder) =>
    readdirSync(new URL(folder, root), { recursive: true })
      // These need a peer or a server, so their own tests resume them.
      .filter((file) => file.endsWith('.ts') && !/^(rigid|spine|net)/.test(file))
      .map((file) => readFileSync(new URL(`${folder}/${file}`, root), 'utf8')),
  )
  const pattern = /@__PURE__ \*\/ (?:component|scene|handler)(?:<[^(]*>)?\(\s*'([^']+)'/g
  return files.flatMap((source) => Array.from(source.matchAll(pattern), ([, name]) => name))
}

const centre = ({ box }) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 })

/** One tick's input, as something to do to a player. */
function inputOf(player, roll, fingers) {
  const pointer = roll(2)
  const controls = player.controls.filter(({ shown }) => shown)
  const place =
    controls.length && roll(4) ? centre(controls[roll(controls.length)]) : { x: roll(480), y: roll(800) }
  const code = ['ArrowLeft', 'ArrowRight', 'Space', 'Tab', 'Enter', 'PadB'][roll(6)]
  const way = roll(10)
  if (way < 2) return (each) => each[way ? 'keyDown' : 'keyUp'](code, { seat: pointer })
  const at = fingers.get(pointer)
  // A finger that a scene change has cancelled is in no state, and a new player would take it for a mouse.
  const known = player.world.input.fingers.some((finger) => finger.pointer === pointer)
  const [type, to] = !at ? ['down', place] : way < 5 && known ? ['move', place] : ['up', at]
  fingers.set(pointer, type === 'up' ? undefined : to)
  return (each) => each[type]({ ...to, pointer })
}

/** Heads for another scene, which random play would seldom do. */
function cross({ controls }) {
  const way = controls.find(({ label }) => /^(Play|Back|Yes)$/.test(label))
  return (each) => way && each.operate(way.label)
}

test('a game with every built-in resumes all through random play, and plays on the same', async () => {
  const seen = new Set()
  function stateOf(player) {
    const state = saveState(player.world)
    for (const [, name] of state.matchAll(/"@([^"]+)"/g)) seen.add(name)
    return state
  }
  async function resumed(player) {
    const twin = await launch(everything, { state: stateOf(player), seed: 99 })
    expect(twin.hash(), `seed ${player.recording().seed}, tick ${player.recording().ticks}`).toBe(
      player.hash(),
    )
    return twin
  }
  const early = stateOf(await launch(everything, { loadTicks: 2 }))
  expect((await launch(everything, { state: early })).scenes).toEqual(['form'])
  const asking = await launch(everything)
  await asking.tap('Ask')
  await asking.settle()
  const answering = await resumed(asking)
  await answering.tap('Yes')
  expect(answering.world.shared(Tally).last).toBe('yes')

  const picking = await launch(everything, { storage: answering.storage })
  await picking.importSave(exportSave(picking.world))
  picking.world.shared(Theme).radius = 2
  await picking.tap('Play')
  await picking.settle()
  await picking.operate('Counter')
  const placing = await resumed(picking)
  await placing.step()
  await placing.operate('Tray')
  expect(placing.world.shared(Tally).last).toBe('drop')

  const waiting = await launch(everything, {
    languages: ['pt'],
    services: { scores: () => new Promise(() => {}) },
  })
  waiting.send('refresh')
  waiting.keyDown('PadB', { seat: 1 })
  await waiting.step()
  const interrupted = await resumed(waiting)
  await interrupted.step()
  expect(interrupted.world.shared(Tally).last).toBe('failed')

  for (const seed of [1, 2]) {
    const [roll, fingers] = [dice(seed), new Map()]
    const player = await launch(everything, { seed })
    // This is the component's default, and not the game's.
    player.world.shared(Volume).music = 1
    let twin
    for (let tick = 0; tick < 120; tick++) {
      if (tick % 3 === 0) twin = await resumed(player)
      const input = tick % 40 === 15 ? cross(player) : inputOf(player, roll, fingers)
      for (const each of [player, twin]) {
        await input(each)
        await each.step()
      }
      expect(twin.hash(), `seed ${seed}, after tick ${tick}`).toBe(player.hash())
    }
  }
  // If this fails for a new built-in, list it in its feature's definitions, and use it in the game above.
  const names = builtInNames()
  expect(names).toEqual(expect.arrayContaining(['Transform', 'Input', 'dialog', 'despawn']))
  expect(names.filter((name) => !seen.has(name)).toSorted()).toEqual(['ResumeStatus'])
})

test('its picture and its sound are the same', async () => {
  const player = await launch(everything)
  await player.tap('Play')
  for (const ticks of [2, 20]) {
    await player.step(ticks)
    const resumed = await launch(everything, { state: saveState(player.world) })
    const [before, after] = [
      await player.screenshot({ scale: 0.25 }),
      await resumed.screenshot({ scale: 0.25 }),
    ]
    expect(after.png.equals(before.png)).toBe(true)
    expect(resumed.playing).toEqual(player.playing)
    expect(resumed.playing.map(({ kind }) => kind)).toEqual(['music', 'loop'])
    expect(resumed.controls).toEqual(player.controls)
  }
})
