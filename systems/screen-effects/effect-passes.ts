import { ScreenEffect } from '../../components/screen-effects/screen-effect.js'
import { Placement, type Pass, type RawWorld, type Store, type Uniform } from '../../src/extend/index.js'

/** Gives an effect a pass for its shader, and one for its grading and glow. */
export class EffectPasses {
  readonly #world: RawWorld
  /** The passes of the render in progress, by which the start of the next is known. */
  #render: Pass[] | undefined
  /** The uniforms of the last render and of this one, by entity, component and name. */
  #before = new Map<string, number[]>()
  #now = new Map<string, number[]>()

  constructor(world: RawWorld) {
    this.#world = world
  }

  of(row: number, base: Pass, earlier: Pass[]): Pass[] {
    const world = this.#world
    const { table } = world
    if (earlier !== this.#render) {
      this.#render = earlier
      // A restore leaves a pass one lens for both moments, and nothing glides.
      this.#before = base.previous === base.current ? new Map() : this.#now
      this.#now = new Map()
    }
    const { visible, alpha } = world.cached(Placement).of(row)
    if (!visible || alpha <= 0) return []
    const shaders = [...table.stores.values()]
      .filter(({ component, has }) => component.requires.includes(ScreenEffect) && has[table.kinds[row]])
      .filter(({ component }) => component.fields.has('fragment'))
      .toSorted((a, b) => (a.component.name < b.component.name ? -1 : 1))
    return [...shaders, table.store(ScreenEffect)].flatMap((store) => {
      const { name, fields } = store.component
      const fragment = fields.get('fragment')?.initial as string | undefined
      const uniforms = this.#uniformsOf(store, row)
      const idle =
        !fragment &&
        store.fields.every(
          (field) =>
            /^glow./.test(field.name) ||
            (store.read(field, row) === field.initial &&
              `${uniforms[field.index].previous}` === `${uniforms[field.index].current}`),
        )
      return idle ? [] : { ...base, effect: { name, fragment, uniforms, alpha } }
    })
  }

  #uniformsOf(store: Store, row: number): Uniform[] {
    const { table, tick, tickRate, screen } = this.#world
    const uniform = (name: string, value: unknown, isColor?: boolean): Uniform => {
      const key = `${table.ids[row]} ${store.component.name} ${name}`
      const number = Number(value)
      const current = isColor ? [16, 8, 0].map((shift) => ((number >> shift) & 255) / 255) : [number]
      const type = isColor ? 'vec3' : value === !!value ? 'bool' : 'float'
      this.#now.set(key, current)
      return { name, type, current, previous: (type !== 'bool' && this.#before.get(key)) || current }
    }
    return [
      ...store.fields
        .filter(({ type }) => type !== 'string')
        .map((field) => uniform(field.name, store.read(field, row), field.isColor)),
      uniform('seconds', screen.reducedMotion ? 0 : tick / tickRate),
      uniform('reducedMotion', screen.reducedMotion),
    ]
  }
}
