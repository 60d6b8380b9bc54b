import { inner, type SceneWorld } from '../../../src/kernel/runtime.js'
import type { World } from '../../../src/world/types.js'
import { liveRows } from '../figures.js'
import { componentList } from './components.js'
import { colorOf, element, keyedList, plural, setText } from './dom.js'

const RIGHTS = { draw: 'drawn', tick: 'ticking', input: 'taking input' } as const

/** The scene stack from the top down, with each world's own data, and then the game's. */
export class ScenesTab {
  readonly #stack = element('div')
  readonly #shared = element('div')
  readonly root = element(
    'div',
    '',
    this.#stack,
    element('h2', 'label', 'Shared by every scene'),
    this.#shared,
  )
  readonly #showShared = componentList(this.#shared, false)
  readonly #showStack = keyedList<SceneWorld>(
    this.#stack,
    (world) => world,
    ({ scene }) => {
      const [facts, locals] = [element('span', 'facts'), element('div')]
      const card = element('details', 'card scene', element('summary', '', scene.name, facts), locals)
      card.style.setProperty('--color', colorOf(scene.name))
      const showLocals = componentList(locals, false)
      const update = (world: SceneWorld) => {
        const rights = Object.entries(RIGHTS).filter(([right]) => world.runtime.allows(world, right as never))
        const count = plural(liveRows(world).length, 'entity', 'entities')
        const state = rights.map(([, word]) => word).join(', ') || 'covered'
        setText(facts, `${count} · tick ${world.tick} · ${state}`)
        showLocals(card.open ? [...world.locals.snapshot()] : [])
      }
      return [card, update]
    },
  )

  update(worlds: readonly World[]): void {
    this.#showStack(worlds.map(inner).toReversed())
    const shared = [...inner(worlds[0]).runtime.shared.snapshot()]
    this.#showShared(shared.toSorted(([a], [b]) => a.name.localeCompare(b.name)))
  }
}
