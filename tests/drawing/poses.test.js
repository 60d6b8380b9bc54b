// The renderer places most children from their parents' poses. Taps and bounds use Placement, and the two must agree.
import * as fc from 'fast-check'
import { Box, component, Layer, Parent, ScreenFixed, Transform, Visibility } from 'kata2d'
import { drawable, Placement, poseOf, rawWorld } from 'kata2d/extend'
import { expect, test } from 'vitest'
import { dice, oneScene, range } from '../support/games.js'

test('every pose and place in the order is what Placement gives, as families move', async () => {
  const property = fc.asyncProperty(fc.noBias(fc.nat()), async (seed) => {
    const roll = dice(seed)
    const pick = (...list) => list[roll(list.length)]
    const drawn = []
    const Spy = drawable(component('Spy'), {
      passes: (_, row, { quads }) => (drawn.push({ row, pose: poseOf(quads, row, 1) }), []),
    })
    const place = () => {
      const scaleX = pick(1, 1, 2, -1)
      return Transform({
        x: roll(99),
        y: roll(99),
        z: pick(0, 0, 1, 0.3),
        rotation: pick(0, 1, -5),
        scaleX,
        scaleY: pick(scaleX, -scaleX, 0.5),
      })
    }
    const { player, world } = await oneScene()
    const extra = () =>
      pick(
        false,
        false,
        false,
        Layer({ order: roll(3), sortByY: !roll(2) }),
        Visibility({ alpha: 0.5 }),
        ScreenFixed,
      )
    const all = range(300).map(() => world.spawn(place(), Box, Spy, extra()))
    // A parent's rank is lower, and its row may be earlier or later.
    const ranked = all.map((entity) => [roll(5), entity])
    for (const [rank, entity] of ranked)
      if (rank) world.add(entity, Parent({ entity: pick(...ranked.filter(([other]) => other < rank))[1] }))
    for (let tick = 0; tick < 4; tick++) {
      if (tick % 2) world.add(pick(...all), place())
      else world.get(pick(...all), Transform).y += 50
      drawn.length = 0
      await player.step()
      const placement = rawWorld(world).cached(Placement)
      const keyed = drawn.map(({ row, pose }) => {
        const { band, z } = placement.of(row)
        const error = Math.max(
          ...Object.entries(pose).map(([key, value]) => Math.abs(value - placement[key])),
        )
        return { row, band, z: Math.fround(z), error }
      })
      expect(Math.max(...keyed.map(({ error }) => error))).toBeLessThan(0.01)
      expect(keyed).toEqual(keyed.toSorted((a, b) => a.band - b.band || a.z - b.z || a.row - b.row))
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 20 })
})

test('so is every pose, at both ticks, of families that mostly only move and turn', async () => {
  const roll = dice(1)
  const poses = new Map()
  const Spy = drawable(component('Spy'), {
    passes: (_, row, { quads }) => (
      poses.set(
        row,
        [0, 1].map((blend) => poseOf(quads, row, blend)),
      ),
      []
    ),
  })
  const { player, world } = await oneScene()
  const all = []
  for (const index of range(600)) {
    const parent =
      index % 7 > 0 &&
      Parent({ entity: all[Math.max(index - 1 - roll(index % 7) - (index % 50 ? 0 : 200), 0)] })
    all.push(world.spawn(Transform({ x: roll(20), y: roll(20), scaleY: roll(4) ? 1 : -1 }), Spy, parent))
  }
  let before
  for (let tick = 0; tick < 24; tick++) {
    const some = (count) => range(count).map(() => world.get(all[roll(all.length)], Transform))
    for (const transform of some([300, 2, 0][tick % 3]))
      Object.assign(transform, { x: roll(20), rotation: roll(20) - 10 })
    if (tick % 7 === 6)
      for (const transform of some(30))
        Object.assign(transform, { scaleX: 1.25, scaleY: (transform.scaleY * 1.25) / transform.scaleX })
    await player.step()
    const placement = rawWorld(world).cached(Placement)
    const now = new Map([...poses.keys()].map((row) => [row, { ...placement.of(row) }]))
    const errors = [...poses].flatMap(([row, pair]) =>
      pair.flatMap((pose, at) =>
        Object.entries(pose).map(([key, value]) =>
          Math.abs(value - (at ? now : (before ?? now)).get(row)[key]),
        ),
      ),
    )
    expect(Math.max(...errors), `tick ${tick}`).toBeLessThan(0.01)
    before = now
  }
})
