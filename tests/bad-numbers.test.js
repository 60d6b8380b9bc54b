// NaN and the infinities, in each number of each built-in component of a running game.
import * as kata from 'kata2d'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { everything } from './support/everything.js'

const COMPONENTS = Object.values(kata).filter(
  (value) => typeof value === 'function' && value.defaults && value !== kata.SaveImport,
)
const SINGLETONS = {
  Ambient: (world) => world.local(kata.Ambient),
  Camera: (world) => world.camera,
  Stage: (world) => world.stage,
  Gravity: (world) => world.local(kata.Gravity),
  Theme: (world) => world.shared(kata.Theme),
  Volume: (world) => world.shared(kata.Volume),
}

const numbersOf = (view) => Object.keys(view).filter((field) => typeof view[field] === 'number')

/** Each has a component's `name`, a `field`, a `view` that holds it, and for an entity a `raw` write. */
function placesIn(world, wanted) {
  const held = COMPONENTS.filter(wanted).flatMap((component) => {
    const found = world.find([component])
    const entity = found.find((each) => world.has(each, kata.Body)) ?? found.at(-1)
    const raw = (field, value) =>
      world.columns([component], (columns, rows) => (columns[field][rows[found.indexOf(entity)]] = value))
    return entity ? { name: component.name, view: world.get(entity, component), raw } : []
  })
  const single = Object.entries(SINGLETONS).map(([name, viewOf]) => ({ name, view: viewOf(world) }))
  return [...held, ...single].flatMap((place) => numbersOf(place.view).map((field) => ({ ...place, field })))
}

/** A clear error is kata2d's own, and does not blame another field for a NaN that was never written. */
function isClear({ constructor, message }, name, value) {
  const blamed = /^(\w+)\.\w+ must be a number, not NaN/.exec(message)?.[1]
  return constructor === Error && (!blamed || blamed === name || Number.isNaN(value))
}

test('each gives a clear error, or does no harm that outlasts it', async () => {
  const player = await launch(everything)
  const faults = []
  const tried = new Set()
  for (const scene of ['field', 'form']) {
    await player.operate(scene === 'field' ? 'Play' : 'Back')
    await player.settle()
    const { world } = player
    const snapshot = player.snapshot()
    for (const { name, view, field, raw } of placesIn(world, (component) => !tried.has(component.name))) {
      tried.add(name)
      for (const value of [NaN, Infinity, -Infinity]) {
        const fault = (what) => faults.push(`${name}.${field} = ${value} in '${scene}': ${what}`)
        try {
          const good = view[field]
          // A view refuses NaN, and `columns` checks nothing.
          view[field] = raw && Number.isNaN(value) ? good : value
          raw?.(field, value)
          await player.tap({ x: 240, y: 330 })
          view[field] = good
          await player.step()
          const lost = player.controls.filter(({ box }) => !Number.isFinite(box.x + box.y))
          if (lost.length) fault(`${lost.length} controls are nowhere`)
          if (Number.isNaN(world.camera.x + world.camera.y)) fault('the camera is nowhere')
        } catch (error) {
          if (!isClear(error, name, value)) fault(`${error}`)
        }
        player.restore(snapshot)
      }
    }
  }
  expect(faults).toEqual([])
  expect(COMPONENTS.filter((each) => !tried.has(each.name) && numbersOf(each.defaults).length)).toEqual([])
})
