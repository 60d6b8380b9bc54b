import {
  ActionButton,
  actionButton,
  actionMap,
  Box,
  button,
  ButtonState,
  column,
  cube,
  dialog,
  dpad,
  Draggable,
  DropTarget,
  FollowPointer,
  panel,
  progressBar,
  radioGroup,
  scene,
  scrollList,
  ScrollList,
  slide,
  slider,
  Slider,
  stick,
  Stick,
  textField,
  toggle,
  Transform,
  component,
} from 'kata2d'
import { expect, test } from 'vitest'
import { dice, play, range } from '../support/games.js'
import { EVERYTHING, randomFingers } from '../support/ui.js'

const ACTIONS = ['left', 'right', 'up', 'down', 'jump']
const KEYS = ['Tab', 'ArrowDown', 'ArrowRight', 'PadUp', 'Enter', 'Space', 'Escape', 'ShiftLeft']
const map = actionMap(
  'all',
  Object.fromEntries(ACTIONS.map((action) => [action, ['Space', 'LeftStickDown']])),
)
const Gestured = component('Gestured', { open: 0, total: 0 })
const width = 180

function count(world, { phase, x }) {
  const own = world.local(Gestured)
  own.open += { start: 1, end: -1, cancel: -1 }[phase] ?? 0
  own.total += x
}

const ask = (world) =>
  world.push(
    dialog,
    { title: 'Sure?', buttons: [{ text: 'OK' }] },
    { transition: slide({ durationMs: 100 }) },
  )

const rows = [
  () => button({ text: 'Row', width }),
  () => slider({ label: 'Row', width }),
  () => [Box({ width: 60, height: 50 }), Draggable({ axis: 'x', returns: true })],
  () =>
    scrollList({
      label: 'Shelf',
      width,
      height: 56,
      horizontal: true,
      count: 30,
      row: () => toggle({ label: 'Item', width: 60 }),
    }),
]

const everything = scene('everything', {
  gestures: { tap: count, hold: count, pan: count, swipe: count, pinch: count, rotate: count },
  setup(world) {
    world.spawn(
      panel(),
      column(
        { anchor: 'top-left', gap: 0 },
        toggle({ label: 'Toggle', width }),
        slider({ label: 'Slider', width }),
        progressBar({ label: 'Bar', width }),
        radioGroup({ label: 'Radio', options: ['A', 'B'], width }),
        textField({ label: 'Field', width }),
        button({ text: 'Ask', onClick: ask }),
      ),
    )
    world.spawn(
      scrollList({
        label: 'List',
        x: 300,
        y: 150,
        width: 200,
        height: 300,
        count: 5000,
        row: (_, index) => rows[index % 4](),
      }),
    )
    world.spawn(Transform({ x: 340, y: 360 }), Box({ width: 100, height: 100 }), DropTarget)
    world.spawn(Transform({ x: 230, y: 360 }), Box({ width: 90, height: 90 }), Draggable({ returns: true }))
    world.spawn(stick({ x: 60, y: -60, radius: 50 }))
    world.spawn(dpad({ x: 200, y: -60, radius: 40 }))
    world.spawn(actionButton({ action: 'jump', x: -50, y: -60 }))
  },
})

/** Plays at random, and then lets go of everything. `tick` runs each tick. */
async function monkey(seed, ticks, tick) {
  const roll = dice(seed + 1)
  const player = await play(everything, EVERYTHING)
  const fingers = randomFingers(player, roll)
  for (const now of range(ticks)) {
    for (const _ of range(roll(4))) {
      const choice = roll(100)
      if (choice < 80) fingers.act()
      else if (choice < 92) player[roll(2) ? 'keyDown' : 'keyUp'](KEYS[roll(KEYS.length)])
      else if (choice < 98) player.axis('LeftStickY', roll(5) / 2 - 1)
      else fingers.leaveApp()
    }
    if (now === 60) player.world.go(everything, undefined, { transition: cube({ durationMs: 100 }) })
    else if (now % 50 === 25) ask(player.world)
    else if (now % 50 === 35) player.world.pop(dialog)
    await tick(player)
  }
  fingers.liftAll()
  player.axis('LeftStickY', 0)
  for (const code of KEYS) player.keyUp(code)
  return player
}

test.each(range(3))(
  'after random input on every kind of control, nothing is stuck (seed %i)',
  async (seed) => {
    const player = await monkey(seed, 400, (own) => own.step())
    await player.step(130)
    const world = player.worldOf(everything)
    const all = (kind) => world.find([kind]).map((entity) => ({ ...world.get(entity, kind) }))
    for (const [kind, rest] of [
      [ButtonState, { state: 'normal' }],
      [Slider, { pointer: -1 }],
      [Stick, { pointer: -1, x: 0, y: 0 }],
      [ActionButton, { pointers: [] }],
      [Draggable, { dragging: false }],
      [DropTarget, { over: false }],
      [FollowPointer, { pointer: -1 }],
      [ScrollList, { pointer: -1, dragging: false, velocity: 0, target: NaN }],
    ])
      expect(all(kind)).toMatchObject([
        rest,
        ...all(kind)
          .slice(1)
          .map(() => rest),
      ])
    expect(all(ScrollList).filter(({ offset, maxOffset }) => !(offset >= 0 && offset <= maxOffset))).toEqual(
      [],
    )
    expect(all(Transform).filter(({ x, y, z }) => !Number.isFinite(x + y) || Math.abs(z) > 1)).toEqual([])
    expect([
      ACTIONS.filter((action) => map.held(world, action)),
      world.input.fingers,
      world.input.held,
    ]).toEqual([[], [], []])
    expect(world.local(Gestured).open).toBe(0)
    expect(world.local(Gestured).total).not.toBe(0)
  },
)

test.each(range(2))('rolling back on every tick gives a straight run’s hashes (seed %i)', async (seed) => {
  const [straight, rolled] = [[], []]
  await monkey(seed, 150, async (player) => {
    await player.step()
    straight.push(player.hash())
  })
  await monkey(seed, 150, async (player) => {
    const snapshot = player.snapshot()
    await player.step()
    player.move({ x: 300, y: 100 })
    player.down({ x: 50, y: 80, pointer: 1 })
    await player.step()
    player.restore(snapshot)
    await player.step()
    rolled.push(player.hash())
  })
  expect(rolled).toEqual(straight)
})
