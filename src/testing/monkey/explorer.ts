// The monkey's map of a game. A place is a scene stack with a set of controls, and a control leads to a place.
import type { Control } from '../../world/control.js'
import type { World } from '../../world/types.js'
import type { Dice } from './dice.js'

/** Labels that differ only in their numbers stop being new after this many, or a long list would hold the monkey. */
const MAX_ALIKE = 12

interface Place {
  readonly scenes: string
  readonly ids: readonly string[]
  readonly exits: Map<string, Place>
}

const idOf = ({ scene, label }: Control) => `${scene}\n${label}`
const familyOf = (id: string) => id.replace(/\n.*/s, (label) => label.replace(/\d+/g, '#'))

export class Explorer {
  /** The labels of every enabled control that has been on offer. */
  readonly seen = new Set<string>()
  readonly #dice: Dice
  readonly #places = new Map<string, Place>()
  readonly #tries = new Map<string, number>()
  /** By family: how many of its labels have been tried. */
  readonly #alike = new Map<string, number>()
  /** Where each control last led, from anywhere. */
  readonly #exits = new Map<string, Place>()
  /** The controls that changed the scene when they were last used. */
  readonly #doors = new Set<string>()
  /** Those that ended the bottom scene, as Restart does and Resume does not. */
  readonly #endings = new Set<string>()
  #bottom: World | undefined
  #here!: Place
  #controls: readonly Control[] = []
  #taken: string | undefined

  constructor(dice: Dice) {
    this.#dice = dice
  }

  /** Takes the controls that can be used now, and learns where the last one led. */
  look(worlds: readonly World[], controls: readonly Control[]): void {
    const scenes = worlds.map(({ scene }) => scene.name).join()
    const ids = [...new Set(controls.map(idOf))].toSorted()
    const key = JSON.stringify([scenes, ids])
    if (!this.#places.has(key)) this.#places.set(key, { scenes, ids, exits: new Map() })
    const place = this.#places.get(key)!
    if (this.#taken) {
      this.#here.exits.set(this.#taken, place)
      this.#exits.set(this.#taken, place)
      this.#doors[place.scenes === this.#here.scenes ? 'delete' : 'add'](this.#taken)
      this.#endings[worlds[0] === this.#bottom ? 'delete' : 'add'](this.#taken)
    }
    this.#bottom = worlds[0]
    for (const { label } of controls) this.seen.add(label)
    this.#taken = undefined
    this.#here = place
    this.#controls = controls
  }

  /** A control that has not been tried, or else the first on the shortest known way to one. */
  lead(): Control | undefined {
    const fresh = this.#controls.filter((control) => this.#isNew(idOf(control)))
    if (fresh.length) return this.#dice.pick(fresh)
    const firstSteps = new Map<Place, string | undefined>([[this.#here, undefined]])
    for (const [place, first] of firstSteps) {
      if (place.ids.some((id) => this.#isNew(id))) return this.#controls.find((own) => idOf(own) === first)
      for (const id of place.ids) {
        const next = place.exits.get(id) ?? this.#exits.get(id)
        if (next && !firstSteps.has(next)) firstSteps.set(next, first ?? id)
      }
    }
    return undefined
  }

  /** Any control, and the less used the likelier. With `staying`, none that is known to change the scene. */
  any(staying: boolean): Control | undefined {
    const controls = this.#controls.filter((control) => !staying || !this.#leaves(idOf(control)))
    return this.#dice.weighted(controls, (control) => 1 / (1 + (this.#tries.get(idOf(control)) ?? 0)))
  }

  /** The control that is known to close the most overlays, and to keep the scene beneath them. */
  wayBack(): Control | undefined {
    const keeps = (id: string) => this.#doors.has(id) && !this.#endings.has(id)
    const depth = (control: Control) => this.#exits.get(idOf(control))!.scenes.length
    return this.#controls.filter((control) => keeps(idOf(control))).toSorted((a, b) => depth(a) - depth(b))[0]
  }

  take(control: Control): void {
    const id = (this.#taken = idOf(control))
    const tries = this.#tries.get(id) ?? 0
    this.#tries.set(id, tries + 1)
    if (!tries) this.#alike.set(familyOf(id), (this.#alike.get(familyOf(id)) ?? 0) + 1)
  }

  #leaves(id: string): boolean {
    return this.#doors.has(id) || this.#endings.has(id)
  }

  #isNew(id: string): boolean {
    return !this.#tries.has(id) && (this.#alike.get(familyOf(id)) ?? 0) < MAX_ALIKE
  }
}
