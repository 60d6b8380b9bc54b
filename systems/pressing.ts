import { Accessible } from '../components/accessible.js'
import { ButtonState } from '../components/button-state.js'
import { OnClick } from '../components/on-click.js'
import { component, traitOf } from '../src/ecs/component.js'
import type { Entity } from '../src/ecs/entity.js'
import { inner, type SceneWorld } from '../src/kernel/runtime.js'
import type { Point } from '../src/maths/geometry.js'
import type { Operation, PointerInput, Touch, WheelInput } from '../src/world/input.js'
import { Listens, type Press, type Reach } from '../src/world/listeners.js'
import type { World } from '../src/world/types.js'
import { playClick } from './click-sound.js'
import { Placement } from './space/placement.js'
import { Targets } from './space/targets.js'

const LISTENS = [Listens]

export const Presses = /* @__PURE__ */ component('Presses', { list: [] as readonly Press[] })

export function isDisabled(world: World, entity: Entity): boolean {
  return world.has(entity, ButtonState) && world.get(entity, ButtonState).state === 'disabled'
}

/** Whether a finger can still click a target. It cannot once it is cancelled, or a list has claimed it to scroll. */
export function mayClick(world: SceneWorld, entity: Entity, pointer: number): boolean {
  const { list } = world.locals.raw(Presses)
  return list.some((press) => press.pointer === pointer && press.entities.includes(entity))
}

/** Clicks a control as Enter does. */
export function activate(world: World, entity: Entity): void {
  new Pressing(inner(world)).operate(entity, { type: 'activate' })
}

/** One tick's work on one world's presses. */
export class Pressing {
  readonly #world: SceneWorld
  readonly #targets: Targets
  readonly #presses: { list: readonly Press[] }
  readonly #states = new Map<number, 'hovered' | 'pressed' | 'released'>()

  constructor(world: SceneWorld) {
    this.#world = world
    this.#targets = world.cached(Targets)
    this.#presses = world.locals.raw(Presses)
  }

  point(event: PointerInput | WheelInput): Reach | undefined {
    const presses = this.#presses
    const { type } = event
    const begins = type === 'down' || type === 'hover' || type === 'wheel'
    const before = begins ? this.#land(event) : presses.list.find(({ pointer }) => pointer === event.pointer)
    if (!before) return undefined
    if (type === 'hover') {
      for (const entity of before.entities) if (!this.#states.has(entity)) this.#states.set(entity, 'hovered')
      return before
    }
    const press = this.#tell(before, event)
    const others = presses.list.filter((other) => other !== before)
    presses.list = type === 'down' || type === 'move' ? [...others, press] : others
    for (const entity of type === 'down' || type === 'up' ? press.entities : []) {
      // An earlier handler may have despawned this target or moved it.
      if (!this.#targets.isOn(entity, event)) continue
      this.#click(
        entity,
        { ...this.#targets.inSpaceOf(entity, event), pointer: press.pointer },
        type === 'down',
      )
    }
    return press
  }

  /** The keyboard, a pad or a screen reader. */
  operate(entity: Entity, operation: Operation): Reach | undefined {
    const world = this.#world
    if (!world.alive(entity)) return undefined
    const { x, y, visible } = world.cached(Placement).of(world.table.rowOf(entity))
    if (visible && !isDisabled(world, entity)) {
      const onInput = world.has(entity, Accessible) && world.get(entity, Accessible).onInput
      if (onInput) onInput(world, entity, operation)
      else if (operation.type === 'activate') {
        for (const landing of [true, false]) this.#click(entity, { x, y, pointer: -1 }, landing)
      }
    }
    return { blocked: true, taken: true }
  }

  /** Sets the buttons' states, and returns the fingers that no control has. */
  finish(): Touch[] {
    const world = this.#world
    const { table } = world
    const presses = this.#presses
    // A target that is disabled while it is held lets go for good.
    presses.list = presses.list.map((press) => ({
      ...press,
      entities: press.entities.filter((entity) => !isDisabled(world, entity)),
    }))
    const free = world.input.fingers.filter((finger) => {
      const press = presses.list.find((other) => other.pointer === finger.pointer)
      for (const entity of press?.entities ?? []) {
        if (this.#targets.isOn(entity, finger)) this.#states.set(entity, 'pressed')
      }
      return !press?.taken
    })
    const buttons = table.store(ButtonState)
    const { state } = buttons.columns
    for (const row of table.rows(buttons.has)) {
      const next = (this.#states.size && this.#states.get(table.ids[row])) || 'normal'
      if (state[row] === next || state[row] === 'disabled') continue
      state[row] = next
      buttons.touch(row)
    }
    return free
  }

  #land(event: PointerInput | WheelInput): Press | undefined {
    const world = this.#world
    const targets = this.#targets
    const hits = targets.at(event)
    if (!hits.length) return undefined
    const enabled = (entity: Entity) => !isDisabled(world, entity)
    // What clicks as a finger lands has finished with it, and is free for the next.
    const held = this.#presses.list
      .flatMap((press) => press.entities)
      .filter((entity) => !(world.has(entity, OnClick) && world.get(entity, OnClick).immediate))
    const listeners = targets.listeners(hits)
    // What only clicks has no use for the wheel.
    const taken = event.type === 'wheel' ? listeners.length > 0 : targets.take(hits)
    return {
      pointer: 'pointer' in event ? event.pointer : -1,
      start: { x: event.x, y: event.y },
      entities: hits.filter((entity) => enabled(entity) && !held.includes(entity)),
      listeners: listeners.filter(enabled),
      taken,
      blocked: taken || hits.some((entity) => targets.blocks(entity)),
    }
  }

  /** Returns the press as its listeners leave it. */
  #tell(press: Press, event: PointerInput | WheelInput): Press {
    const world = this.#world
    const { table } = world
    const [store] = table.storesOf(LISTENS)
    const listens = store && traitOf(store.component, Listens)
    const scenery = {
      isDisabled: (entity: Entity) => isDisabled(world, entity),
      toScreen: (entity: Entity, own: boolean) =>
        world.cached(Placement).toScreen(table.rowOf(entity), own, { x: event.x, y: event.y }),
    }
    return listens?.(world, press, event, scenery) ?? press
  }

  #click(entity: Entity, click: Point & { pointer: number }, landing: boolean): void {
    const world = this.#world
    // An earlier handler may have disabled this target or switched input off.
    if (isDisabled(world, entity) || !world.runtime.allows(world, 'input')) return
    if (!landing) this.#states.set(entity, 'released')
    if (!world.has(entity, OnClick)) return
    const { run, command, request, immediate } = world.get(entity, OnClick)
    if (immediate !== landing) return
    playClick(world, entity)
    run?.(world, entity, click)
    if (command) world.command(command)
    if (request.endsWith('Save')) world.runtime.require('saves', `The request '${request}'`)
    if (request) world.runtime.outputs.push({ type: 'request', request })
  }
}
