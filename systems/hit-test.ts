import { ButtonState } from '../components/button-state.js'
import { OnClick } from '../components/on-click.js'
import { component } from '../src/ecs/component.js'
import type { Entity } from '../src/ecs/entity.js'
import { Input, type GameInput, type PointerInput } from '../src/world/input.js'
import { inner, type SceneWorld } from '../src/world/scene-world.js'
import { system } from '../src/world/system.js'
import type { World } from '../src/world/types.js'
import { Fingers } from './input.js'
import { Targets } from './space/targets.js'

/** A finger that landed on one or more targets. */
interface Press {
  readonly pointer: number
  /** The targets that it holds. One that is disabled, or held by an earlier finger, is not among them. */
  readonly entities: readonly Entity[]
  /** Whether a target kept it from everything underneath. */
  readonly taken: boolean
}

const Presses = /* @__PURE__ */ component('Presses', { list: [] as readonly Press[] })

export function isDisabled(world: World, entity: Entity): boolean {
  return world.has(entity, ButtonState) && world.get(entity, ButtonState).state === 'disabled'
}

/**
 * Gives each finger to the topmost target under it, fires clicks, and sets every `ButtonState`.
 * The events that a target takes reach neither `world.input` nor the scenes below.
 */
export const hitTestSystem = /* @__PURE__ */ system('hit-test', (publicWorld) => {
  const world = inner(publicWorld)
  const { runtime, locals } = world
  const input = locals.raw(Input)
  const presses = locals.raw(Presses)
  const targets = world.cached(Targets)
  const states = new Map<Entity, 'hovered' | 'pressed' | 'released'>()
  const taken = new Set<GameInput>()

  const click = (entities: readonly Entity[], event: PointerInput, onPress: boolean) => {
    for (const entity of entities) {
      // An earlier handler may have despawned this target, disabled it or switched input off.
      if (!targets.isOn(entity, event) || isDisabled(world, entity) || !runtime.allows(world, 'input'))
        continue
      if (!onPress) states.set(entity, 'released')
      if (!world.has(entity, OnClick)) continue
      const { run, command, onPress: wanted } = world.get(entity, OnClick)
      if (wanted !== onPress) continue
      run?.(world, entity, { ...targets.inSpaceOf(entity, event), pointer: event.pointer })
      if (command) world.command(command)
    }
  }

  for (const event of input.events) {
    if (!('pointer' in event)) continue
    const { type, pointer } = event
    let press = presses.list.find((other) => other.pointer === pointer)
    if (type === 'down' || type === 'hover') {
      const hits = targets.at(event)
      const free = (entity: Entity) =>
        !isDisabled(world, entity) && !presses.list.some((other) => other.entities.includes(entity))
      press = { pointer, entities: hits.filter(free), taken: hits.some((entity) => targets.blocks(entity)) }
      if (type === 'hover') {
        for (const entity of press.entities) if (!states.has(entity)) states.set(entity, 'hovered')
      } else if (hits.length) {
        presses.list = [...presses.list, press]
        click(press.entities, event, true)
      }
    } else if (press && type !== 'move') {
      presses.list = presses.list.filter((other) => other !== press)
      if (type === 'up') click(press.entities, event, false)
    }
    if (press?.taken) taken.add(event)
  }

  // A target that is disabled while it is held lets go for good.
  presses.list = presses.list.map((press) => ({
    ...press,
    entities: press.entities.filter((entity) => !isDisabled(world, entity)),
  }))
  input.touches = locals.raw(Fingers).down.filter((finger) => {
    const press = presses.list.find((other) => other.pointer === finger.pointer)
    for (const entity of press?.entities ?? [])
      if (targets.isOn(entity, finger)) states.set(entity, 'pressed')
    return !press?.taken
  })
  input.events = input.events.filter((event) => !taken.has(event))
  runtime.events = runtime.events.filter((event) => !taken.has(event))
  showStates(world, states)
})

function showStates(
  { table }: SceneWorld,
  states: ReadonlyMap<number, 'hovered' | 'pressed' | 'released'>,
): void {
  const buttons = table.store(ButtonState)
  const { state } = buttons.columns
  for (const row of table.rows(buttons.has)) {
    const next = (states.size && states.get(table.ids[row])) || 'normal'
    if (state[row] === next || state[row] === 'disabled') continue
    state[row] = next
    buttons.touch(row)
  }
}
