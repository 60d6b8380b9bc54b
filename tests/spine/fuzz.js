import { readFileSync } from 'node:fs'
import { playAnimation, skeleton } from 'kata2d/spine'
import { expect } from 'vitest'
import { isClearError, mutated } from '../support/files.js'
import { staged, urlOf } from './kit.js'

const art = (name) => readFileSync(new URL(`../../demo/gallery/art/${name}`, import.meta.url))

export const FOX = { skeleton: art('fox.json'), atlas: art('fox.atlas'), image: art('fox.png') }

/** Damages a skeleton in many ways. Each must fail to load with a clear error, or else play and draw without any. */
export async function expectLoadsOrRefuses(files, rounds) {
  const options = { atlas: urlOf(files.atlas), image: urlOf(files.image, 'image/png') }
  const outcomes = { played: false, refused: false }
  for (let seed = 0; seed < rounds; seed++) {
    const kit = await staged({}, skeleton(urlOf(mutated(files.skeleton, seed)), options)).catch((error) => {
      expect(isClearError(error), `seed ${seed}: ${error.stack}`).toBe(true)
      outcomes.refused = true
    })
    if (!kit) continue
    const { player, world, entity, data, body } = kit
    body.skin = world.data(data).skins
    for (const name of world.data(data).animations.keys()) {
      playAnimation(world, entity, name, { loop: true, speed: 5 })
      await player.step(2)
    }
    await player.screenshot()
    outcomes.played = true
  }
  return outcomes
}
