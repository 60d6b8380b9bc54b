// What `shader()` and `material()` have in common: a component whose fields are a shader's uniforms.
import type { Rendering } from '../draw/draw-list.js'
import type { Uniforms } from '../draw/lab/types.js'
import type { AnyComponent } from '../ecs/component.js'
import { fail } from '../errors.js'
import { lerp } from '../maths/geometry.js'
import type { RawWorld } from './raw-world.js'

/** The GLSL of a shader, and its uniforms with their defaults. */
export interface ShaderOptions<T> {
  /** The component's fields, with their defaults. Each is declared as a `float` or a `bool`. */
  readonly uniforms?: T
  /** The uniforms that hold a colour, and are declared as a `vec3`. */
  readonly colors?: readonly (keyof NoInfer<T>)[]
  /** GLSL ES 3.00 that defines `vec4 effect(vec2 point)`. */
  readonly fragment: string
}

/** Throws at a shader with no `effect`, or with a uniform of a type that GLSL lacks, or with one of the space-separated names in `taken`. */
export function checkShader(
  owner: string,
  options: Omit<ShaderOptions<object>, 'colors'>,
  taken: string,
): void {
  const { uniforms = {}, fragment } = options
  if (!/\beffect\s*\(/.test(fragment)) fail(`${owner} needs a fragment that defines vec4 effect(vec2 point).`)
  for (const [key, value] of Object.entries(uniforms)) {
    if (`effect pixel seconds reducedMotion ${taken}`.split(' ').includes(key) || key.endsWith('_'))
      fail(`${owner} cannot have a uniform named '${key}'. Rename it.`)
    if (typeof value !== 'number' && typeof value !== 'boolean')
      fail(`${owner} has a uniform '${key}' that is not a number or a boolean. Give each number a name.`)
  }
}

/** A colour as red, green and blue from 0 to 1. */
export function channelsOf(rgb: number): number[] {
  return [((rgb >> 16) & 255) / 255, ((rgb >> 8) & 255) / 255, (rgb & 255) / 255]
}

/**
 * A row's numbers, booleans and colours at any blend between the last render and this one, with `seconds` and
 * `reducedMotion`. A colour is as `channelsOf` gives it.
 */
export function glidingUniforms(
  world: RawWorld,
  row: number,
  component: AnyComponent,
  rendering: Rendering,
): (blend: number) => Uniforms {
  const { table, tick, tickRate } = world
  const { reducedMotion } = world.screen
  const store = table.store(component)
  const now: Record<string, Uniforms[string]> = {
    seconds: reducedMotion ? 0 : tick / tickRate,
    reducedMotion,
  }
  for (const field of store.fields) {
    const value = store.read(field, row) as number
    if (field.type === 'number' || field.type === 'boolean')
      now[field.name] = field.isColor ? channelsOf(value) : value
  }
  const before = rendering.glide(`${table.ids[row]} ${component.name}`, now)
  return (blend) => {
    const between = { ...now }
    for (const [name, value] of Object.entries(now)) {
      const from = before[name] ?? value
      if (typeof value === 'number') between[name] = lerp(from as number, value, blend)
      else if (typeof value === 'object')
        between[name] = value.map((each, at) => lerp((from as number[])[at], each, blend))
    }
    return between
  }
}
