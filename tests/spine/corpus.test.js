import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import * as spine from '@esotericsoftware/spine-core'
import { Box, children, Transform } from 'kata2d'
import { OnBone, playAnimation, skeleton } from 'kata2d/spine'
import { describe, expect, test } from 'vitest'
import { corpus } from '../support/corpus.js'
import { colorsIn, extentOf, largestDifference } from '../support/pixels.js'
import { expectLoadsOrRefuses } from './fuzz.js'
import { staged } from './kit.js'

const at = (path) => pathToFileURL(join(corpus, 'spine', path)).href

async function posed(path, options, background = 0x506070) {
  const kit = await staged({}, skeleton(at(path), options), { size: 200, background })
  const y = path.startsWith('coin') ? 100 : 190
  kit.world.add(kit.entity, Transform({ x: 100, y, scaleX: 0.25, scaleY: 0.25 }))
  return kit
}

/** Each animation, at some shares of its length. */
async function picturesOf({ player, world, entity, data }, shares) {
  const shots = []
  for (const [name, { durationMs }] of world.data(data).animations) {
    for (const share of shares) {
      playAnimation(world, entity, name, {
        mixTicks: 0,
        speed: 0,
        timeTicks: Math.round(durationMs * 0.03 * share),
      })
      await player.step()
      shots.push(await player.screenshot())
    }
  }
  return shots
}

const meanDifference = (a, b) =>
  a.data.reduce((sum, level, i) => sum + Math.abs(level - b.data[i]), 0) / a.data.length

describe.skipIf(!corpus)('real exports', () => {
  test.each([
    ['spineboy/spineboy-pro', [0.6], 11],
    ['coin/coin-pro', [0.1, 0.3, 0.6], 3],
  ])('%s is the same picture as JSON and as binary', async (stem, shares, count) => {
    const [json, binary] = [
      await picturesOf(await posed(`${stem}.json`), shares),
      await picturesOf(await posed(`${stem}.skel`), shares),
    ]
    expect(json).toHaveLength(count)
    json.forEach((shot, index) => {
      expect(colorsIn(shot).size).toBeGreaterThan(100)
      expect(meanDifference(shot, binary[index])).toBeLessThan(0.1)
    })
  })

  test.each([0x000000, 0xffffff])(
    'a premultiplied atlas and a plain one give the same edges on %i',
    async (background) => {
      const shots = []
      // The last takes the premultiplied image for a plain one, to show that the test can fail.
      for (const [atlas, image] of [
        ['', ''],
        ['-pma', '-pma'],
        ['', '-pma'],
      ]) {
        const { player, body } = await posed(
          'spineboy/spineboy-pro.skel',
          { atlas: at(`spineboy/spineboy${atlas}.atlas`), image: at(`spineboy/spineboy${image}.png`) },
          background,
        )
        body.animation = 'hoverboard'
        await player.step(8)
        shots.push(await player.screenshot({ scale: 2 }))
      }
      expect(colorsIn(shots[0]).size).toBeGreaterThan(100)
      // A canvas premultiplies again as it decodes, which costs the faintest pixels some levels.
      expect(largestDifference(shots[0], shots[1])).toBeLessThan(20)
      expect(meanDifference(shots[0], shots[1])).toBeLessThan(0.1)
      expect(largestDifference(shots[0], shots[2])).toBeGreaterThan(50)
    },
  )

  test("mixing puts a bone where the runtime's own AnimationState does", async () => {
    const { player, world, entity, data } = await posed('spineboy/spineboy-pro.json')
    world.add(
      entity,
      children([
        OnBone({ bone: 'gun-tip' }),
        Transform({ z: 1 }),
        Box({ width: 30, height: 30, color: 0xff00ff }),
      ]),
    )
    const theirs = new spine.Skeleton(world.data(data).runtime)
    // Six thirtieths add up to a hair under 0.2, which would give each of its mixes a seventh tick.
    const state = new spine.AnimationState(
      Object.assign(new spine.AnimationStateData(theirs.data), { defaultMix: 0.2 - 1e-9 }),
    )
    const script = { 0: 'walk', 5: 'run', 8: 'idle', 10: 'walk', 20: 'run' }
    for (let tick = 0; tick < 30; tick++) {
      if (script[tick]) {
        playAnimation(world, entity, script[tick], { loop: true })
        state.setAnimation(0, script[tick], true)
        state.apply(theirs)
      }
      await player.step()
      state.update(1 / 30)
      state.apply(theirs)
      theirs.updateWorldTransform(spine.Physics.none)
      const { x, y, width, height } = extentOf(await player.screenshot(), 0xff00ff)
      const { worldX, worldY } = theirs.findBone('gun-tip')
      expect(
        Math.hypot(x + width / 2 - 100 - worldX / 4, y + height / 2 - 190 + worldY / 4),
        `tick ${tick}`,
      ).toBeLessThan(1.2)
    }
  })

  test.each(['coin/coin-pro.skel', 'coin/coin-pro.json', 'spineboy/spineboy-pro.skel'])(
    'a damaged %s plays, or is refused clearly',
    { timeout: 3_000_000 },
    async (path) => {
      const [file, atlas, image] = [
        path,
        ...['.atlas', '.png'].map((end) => path.replace(/-pro.*/, end)),
      ].map((each) => readFileSync(new URL(at(each))))
      const outcomes = await expectLoadsOrRefuses(
        { skeleton: file, atlas, image },
        (process.env.SPINE_FUZZ ?? 120) / 8,
      )
      expect(outcomes.refused).toBe(true)
    },
  )
})
