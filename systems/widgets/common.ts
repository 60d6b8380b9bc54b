import {
  Accessible,
  Box,
  ButtonState,
  HitArea,
  mixColors,
  NO_ENTITY,
  Parent,
  Text,
  Theme,
  Transform,
  type Component,
  type Entity,
  type Fields,
  type World,
} from '../../core.js'
import { fail } from '../../src/extend/index.js'

export function set<T extends object>(
  world: World,
  entity: Entity,
  component: Component<T>,
  values: Partial<T>,
): void {
  const fields = world.get(entity, component)
  for (const name in values) fields[name] = values[name]!
}

/** An infinite size or range would turn into NaN a few sums later, and be blamed on something else. */
export function checkFinite(entity: Entity, what: string, values: Record<string, number>): void {
  for (const name in values) {
    if (!Number.isFinite(values[name]))
      fail(`Entity ${entity} needs a finite ${name} ${what}, not ${values[name]}.`)
  }
}

export function parentOf(world: World, entity: Entity): Entity {
  return world.has(entity, Parent) ? world.get(entity, Parent).entity : NO_ENTITY
}

/** The theme as one widget shows it: faded if it is disabled, and with its accent shaded by the finger. */
export function themeOf(world: World, entity: Entity): Fields<typeof Theme> {
  const theme = { ...world.shared(Theme) }
  const { state } = world.get(entity, ButtonState)
  if (state === 'disabled') {
    theme.accent = theme.track
    for (const key of ['accent', 'onAccent', 'track', 'text'] as const)
      theme[key] = mixColors(theme[key], theme.surface, 0.5)
  } else if (state !== 'normal') {
    for (const key of ['accent', 'track'] as const)
      theme[key] = mixColors(theme[key], theme.text, state === 'hovered' ? 0.1 : 0.2)
  }
  return theme
}

/** Writes a widget's name in one of its children, between two margins. */
export function showLabel(world: World, widget: Entity, label: Entity, left: number, right: number): void {
  const { font, fontSize, text: color } = themeOf(world, widget)
  const { width, height } = world.get(widget, HitArea)
  const text = world.get(widget, Accessible).label
  set(world, label, Transform, { x: left - width / 2 })
  set(world, label, Text, {
    text,
    font,
    size: fontSize,
    color,
    width: Math.max(width - left - right, 1),
    height,
  })
}

/** Stretches a box rightward from `left`. */
export function showFill(world: World, fill: Entity, left: number, width: number): void {
  if (world.get(fill, Box).width === width && world.get(fill, Transform).x === left + width / 2) return
  set(world, fill, Box, { width })
  set(world, fill, Transform, { x: left + width / 2 })
  // A width changes at a tick, so the position must too, or the left end would tremble.
  world.teleport(fill)
}
