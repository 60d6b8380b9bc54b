// The page that survivors.js drives.
import { mount } from 'kata2d/browser'
import { Enemy } from '../demo/survivors/enemies.js'
import nightGarden from '../demo/survivors/game.js'
import { Hero } from '../demo/survivors/hero.js'
import { play } from '../demo/survivors/scenes.js'
import { Run } from '../demo/survivors/rules.js'
import { Ranks, UPGRADES } from '../demo/survivors/upgrades.js'
import { Shot } from '../demo/survivors/weapons.js'

const { kit } = window
const app = mount(nightGarden, document.body, { seed: 1, fixedResolution: true })

window.bench = {
  async begin(enemies) {
    await app.ready
    app.focus()
    app.world.go(play, { seconds: 240, enemies })
    await kit.until(() => (kit.step(), app.scenes.join() === 'play'))
    for (const [key, { ranks }] of Object.entries(UPGRADES))
      if (Number.isFinite(ranks)) app.world.local(Ranks)[key] = ranks
  },

  /** Gives each tick's time, and how much there was in it. */
  async run(ticks) {
    const { world } = app
    const samples = []
    while (samples.length < ticks) {
      const before = world.tick
      Object.assign(world.get(world.local(Run).hero, Hero), { health: 100 })
      Object.assign(world.local(Run), { dew: -1e6 })
      const start = performance.now()
      kit.step()
      const ms = performance.now() - start
      if (world.tick !== before + 1)
        throw new Error(`A frame ran ${world.tick - before} ticks, in ${app.scenes}`)
      samples.push({ ms, enemies: world.find([Enemy]).length, shots: world.find([Shot]).length })
      await new Promise((resolve) => setTimeout(resolve))
    }
    return samples
  },
}
