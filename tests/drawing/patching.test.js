// Quads are kept between ticks and patched a block of rows at a time. A restore paints them all afresh.
import * as fc from 'fast-check'
import {
  Box,
  ButtonState,
  Circle,
  component,
  hitOutlines,
  Layer,
  Line,
  Parent,
  ScreenFixed,
  Sprite,
  Text,
  Transform,
  Visibility,
} from 'kata2d'
import { drawable, fillPolygon } from 'kata2d/extend'
import { expect, test } from 'vitest'
import { BLUE, dice, GREEN, oneScene, range, RED, strip, WHITE, YELLOW } from '../support/games.js'
import { differences } from '../support/pixels.js'

const sheets = [strip([RED, GREEN]), strip([BLUE, YELLOW])]

const Wedge = drawable(component('Wedge'), {
  paint: (brush) =>
    fillPolygon(brush, [
      { x: 0, y: 0 },
      { x: 9, y: 0 },
      { x: 0, y: 9 },
    ]),
})

function editsOf(world, roll) {
  const pick = (list) => list[roll(list.length)]
  const color = () => pick([RED, GREEN, BLUE, YELLOW, WHITE])
  const look = () =>
    pick([
      () => Box({ width: 8, height: 6, color: color(), outline: roll(2) }),
      () => Box({ width: 6, height: 8, color: color() }),
      () => Circle({ radius: 4, color: color() }),
      () => Line({ toX: 8, toY: roll(8), color: color() }),
      () => Sprite({ sheet: pick(sheets), frame: roll(2) }),
      () => Text({ text: pick(['a', 'b', '']), size: 12, color: color() }),
    ])()
  const on = (kinds, change) => () => {
    const entity = pick(world.find(kinds))
    if (entity) change(entity)
  }
  const set = (kind, values) => on([kind], (entity) => Object.assign(world.get(entity, kind), values()))
  const spawn = () => world.spawn(Transform({ x: roll(200), y: roll(200), z: roll(3) }), look())
  const parents = () => world.find([Parent]).map((child) => world.get(child, Parent).entity)
  const onParent = (change) => () => parents().length && change(pick(parents()))
  return {
    spawn,
    flood: () => range(120).forEach(spawn),
    cull: () => world.find([]).forEach((entity) => roll(3) || world.despawn(entity)),
    despawn: on([], (entity) => world.despawn(entity)),
    move: set(Transform, () => ({ x: roll(200) })),
    turn: set(Transform, () => ({ rotation: roll(7), scaleX: pick([-1, 1, 2]) })),
    raise: set(Transform, () => ({ z: roll(5) - 2 })),
    recolor: set(Box, () => ({ color: color() })),
    outline: set(Box, () => ({ outline: roll(3) })),
    reframe: set(Sprite, () => ({ frame: roll(2), sheet: pick([...sheets, null]), flipX: !roll(2) })),
    retext: set(Text, () => ({ text: pick(['c', 'dd', '']) })),
    disable: on([Box], (entity) =>
      world.add(entity, Circle({ radius: 2 }), ButtonState({ state: 'disabled' })),
    ),
    dress: on([], (entity) => world.add(entity, look())),
    swap: on(
      [],
      (entity) => (world.remove(entity, Box, Circle, Line, Sprite, Text), world.add(entity, look())),
    ),
    strip: () => {
      const kind = pick([Transform, Parent, Visibility, Layer, ScreenFixed, ButtonState, Text])
      on([kind], (entity) => world.remove(entity, kind))()
    },
    adopt() {
      const [child, parent] = [pick(world.find([])), pick(world.find([]))]
      if (child === parent || world.children(child).length) return
      world.add(child, Parent({ entity: parent }), Transform({ x: roll(30) - 15, y: roll(30) - 15 }))
    },
    moveParent: onParent(
      (entity) => world.has(entity, Transform) && (world.get(entity, Transform).y = roll(200)),
    ),
    hideParent: onParent((entity) =>
      world.add(entity, Visibility({ visible: !roll(2), alpha: pick([1, 0.5]) })),
    ),
    layerParent: onParent((entity) => world.add(entity, Layer({ order: roll(3) - 1, sortByY: !roll(2) }))),
    fade: set(Visibility, () => ({ alpha: pick([0, 0.3, 1]), visible: true })),
    fix: on([], (entity) => world.add(entity, ScreenFixed({ anchor: pick(['none', 'top']) }))),
    each: () =>
      world.each([Circle, Transform], (circle, transform) => roll(9) || (circle.radius++, transform.y++)),
    columns: () =>
      world.columns([Transform, Line], ({ x }, { toY }, rows) =>
        rows.forEach((row) => (x[row]++, toY[row]++)),
      ),
    eachText: () => world.each([Text], (text) => roll(3) || (text.text = pick(['e', 'ff']))),
    unplace: on([Transform], (entity) => world.remove(entity, Transform)),
    camera: () => Object.assign(world.camera, { x: 90 + roll(20), zoom: pick([1, 0.8]) }),
    stage: () => (world.stage.background = pick([null, 0x202020, sheets[0]])),
    flash: set(Sprite, () => ({ fillAmount: pick([0, 1]), blend: pick(['normal', 'screen']) })),
    sortByY: () =>
      world.find([Transform]).forEach((entity) => roll(4) || world.add(entity, Layer({ sortByY: true }))),
    polygon: on([], (entity) => world.add(entity, Wedge)),
    rest() {},
  }
}

/** How many pixels of the patched picture differ from one painted afresh. */
async function staleness(player) {
  const patched = await player.screenshot()
  player.restore(player.snapshot())
  return differences(patched, await player.screenshot())
}

test('the patched picture is the picture painted afresh, after any edits', async () => {
  const ticks = fc.array(fc.array(fc.constantFrom(...Object.keys(editsOf())), { maxLength: 2 }), {
    maxLength: 6,
  })
  const property = fc.asyncProperty(
    fc.noBias(fc.nat()),
    fc.array(ticks, { minLength: 5, maxLength: 5 }),
    async (seed, rounds) => {
      const { player, world } = await oneScene({ assets: sheets }, { use: seed % 2 ? [hitOutlines] : [] })
      const edits = editsOf(world, dice(seed))
      range(3).forEach(edits.flood)
      // With few children most blocks take the short path, and with many none do.
      range([1, 3, 40][seed % 3]).forEach(edits.adopt)
      await player.step(3)
      for (const round of rounds) {
        for (const names of round) {
          for (const name of names) edits[name]()
          await player.step()
        }
        expect(await staleness(player)).toBe(0)
        // A restore marks every block, and the mark takes two ticks to wear off.
        await player.step(2)
      }
    },
  )
  await fc.assert(property, { seed: 3, numRuns: 30, endOnFailure: true })
})

// In a mix, one edit that repaints everything can hide another that was missed.
test.each(Object.keys(editsOf()))('a world at rest shows the edit %s made alone', async (name) => {
  const { player, world } = await oneScene({ assets: sheets })
  const edits = editsOf(world, dice(8))
  for (const first of ['flood', 'flood', 'adopt', 'adopt', 'hideParent']) edits[first]()
  await player.step(3)
  range(4).forEach(edits[name])
  await player.step()
  expect(await staleness(player)).toBe(0)
})

test('the comparison catches a write that the renderer was not told of', async () => {
  const { player, world } = await oneScene()
  world.spawn(Box)
  let kept
  world.columns([Box], ({ color }) => (kept = color))
  await player.step(3)
  kept.fill(RED)
  await player.step()
  expect(await staleness(player)).toBe(50 * 50)
})
