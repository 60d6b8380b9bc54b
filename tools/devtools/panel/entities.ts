import { Accessible } from '../../../components/accessible.js'
import { Sprite } from '../../../components/sprite.js'
import { Text } from '../../../components/text/text.js'
import { NO_ENTITY, type Entity } from '../../../src/ecs/entity.js'
import { inner, type SceneWorld } from '../../../src/kernel/runtime.js'
import type { World } from '../../../src/world/types.js'
import { entityOf, keyOf, liveRows } from '../figures.js'
import { componentList, describe, type Values } from './components.js'
import { button, colorOf, element, iconButton, keyedList, plural, setText } from './dom.js'

/** The list shows this many. The filter finds the rest. */
const MAX_LISTED = 200

interface Item {
  readonly world: SceneWorld
  readonly entity: Entity
}

function componentsOf({ world: { table }, entity }: Item) {
  return table.registry.componentsOf(table.kinds[table.rowOf(entity)])
}

/** What tells an entity from its like: its label, its text or its picture. */
function wordsOf({ world, entity }: Item): string {
  const label = world.has(entity, Accessible) && world.get(entity, Accessible).label
  const text = world.has(entity, Text) && `${world.get(entity, Text).text}`
  const sprite = world.has(entity, Sprite) && world.get(entity, Sprite)
  const picture =
    sprite && sprite.sheet && (typeof sprite.frame === 'string' ? sprite.frame : describe(sprite.sheet))
  return (label || text || picture || '').slice(0, 80)
}

/** The commonest components say least, and are left out where there are others. */
function namesOf(item: Item): string {
  const names = componentsOf(item).map(({ name }) => name)
  const telling = names.filter((name) => !/^(Transform|Parent|Visibility)$/.test(name))
  return (telling.length ? telling : names).join(' ')
}

/** A list of the entities of every scene, or one entity's components. */
export class EntitiesTab {
  readonly root: HTMLElement
  selected: Entity
  /** The one that the mouse is over, in the list or in the game. */
  hovered = NO_ENTITY
  /** What was under the last pick. */
  #picked: readonly Entity[] = []
  readonly #filter = element('input', 'filter')
  readonly #list = element('div', 'list')
  readonly #count = element('p', 'hint')
  readonly #title = element('h2')
  readonly #related = element('div', 'chips')
  readonly #cards = element('div')
  readonly #browser = element('div', '', this.#filter, this.#list, this.#count)
  readonly #detail: HTMLElement
  readonly #showList
  readonly #showRelated
  readonly #showComponents = componentList(this.#cards, true)

  constructor(selected: Entity) {
    this.selected = selected
    const back = iconButton('previous', 'All entities', () => this.pick([]))
    this.#detail = element(
      'div',
      '',
      element('div', 'heading', back, this.#title),
      this.#related,
      this.#cards,
    )
    this.root = element('div', '', this.#browser, this.#detail)
    const placeholder = 'Filter by component, text, scene or #id'
    Object.assign(this.#filter, { type: 'search', placeholder, ariaLabel: placeholder, spellcheck: false })
    this.#showList = keyedList<Item & { key: Entity }>(
      this.#list,
      ({ key }) => key,
      ({ key, entity }) => {
        const [names, words] = [element('span', 'names'), element('span', 'words')]
        const row = this.#link('row', key, element('span', 'id', `#${entity}`), words, names)
        const update = (item: Item) => {
          row.style.setProperty('--color', colorOf(item.world.scene.name))
          setText(names, namesOf(item))
          setText(words, wordsOf(item))
        }
        return [row, update]
      },
    )
    this.#showRelated = keyedList<[string, Entity]>(
      this.#related,
      (link) => link.join(),
      ([relation, entity]) => [this.#link('chip', entity, `${relation} #${Math.abs(entity)}`), () => {}],
    )
  }

  /** Selects the topmost, or the next one down if the same ones are picked again. */
  pick(entities: readonly Entity[]): void {
    const again = entities.join() === this.#picked.join()
    this.selected = entities[again ? (entities.indexOf(this.selected) + 1) % entities.length : 0] ?? NO_ENTITY
    this.#picked = entities
  }

  update(worlds: readonly World[]): void {
    this.#browser.hidden = !!this.selected
    this.#detail.hidden = !this.selected
    if (this.selected) this.#updateDetail(worlds.map(inner))
    else this.#updateList(worlds.map(inner))
  }

  #link(className: string, entity: Entity, ...children: (Node | string)[]): HTMLElement {
    const select = () => {
      this.selected = entity
      this.hovered = NO_ENTITY
      this.root.parentElement!.scrollTop = 0
    }
    const link = button(className, select, ...children)
    link.addEventListener('pointerenter', () => (this.hovered = entity))
    link.addEventListener('pointerleave', () => (this.hovered = NO_ENTITY))
    return link
  }

  #updateList(worlds: readonly SceneWorld[]): void {
    const terms = this.#filter.value.toLowerCase().split(' ').filter(Boolean)
    const matches = (item: Item) => {
      const names = componentsOf(item).map(({ name }) => name)
      const text = `${item.world.scene.name} ${names} ${wordsOf(item)}`.toLowerCase()
      return terms.every((term) => term === `#${item.entity}` || text.includes(term))
    }
    const items: (Item & { key: Entity })[] = []
    let total = 0
    for (const world of worlds.toReversed()) {
      const rows = liveRows(world)
      total += rows.length
      for (let i = 0; i < rows.length && items.length < MAX_LISTED; i++) {
        const item = { world, entity: world.table.ids[rows[i]] as Entity }
        if (matches(item)) items.push({ ...item, key: keyOf(worlds, world, item.entity) })
      }
    }
    this.#showList(items)
    const all = plural(total, 'entity', 'entities')
    setText(this.#count, items.length < total ? `${items.length} of ${all}` : all)
  }

  #updateDetail(worlds: readonly SceneWorld[]): void {
    const key = this.selected
    const entity = Math.abs(key) as Entity
    const world = entityOf(worlds, key)?.world
    const keysOf = (entities: readonly Entity[] = []) => entities.map((each) => keyOf(worlds, world!, each))
    setText(this.#title, `#${entity} ${world ? `in ${world.scene.name}` : 'is not alive in this tick'}`)
    const related = {
      Parent: keysOf(world && [world.entities.family.parentOf(entity)]),
      Child: keysOf(world?.children(entity)),
      'Also there': this.#picked.includes(key) ? this.#picked : [],
    }
    this.#showRelated(
      Object.entries(related).flatMap(([relation, entities]) =>
        entities
          .filter((other) => other && other !== key)
          .slice(0, 8)
          .map((other): [string, Entity] => [relation, other]),
      ),
    )
    this.#showComponents(
      (world ? componentsOf({ world, entity }) : []).map((component): Values => [
        component,
        world!.get(entity, component as never),
      ]),
    )
  }
}
