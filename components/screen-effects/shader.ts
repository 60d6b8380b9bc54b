import { component, type Component } from '../../core.js'
import { checkOptions, fail } from '../../src/extend/index.js'
import { ScreenEffect } from './screen-effect.js'

/** The GLSL of a `shader`, and its uniforms with their defaults. */
export interface ShaderOptions<T> {
  /** The component's fields, with their defaults. Each is declared as a `float` or a `bool`. */
  readonly uniforms?: T
  /** The uniforms that hold a colour, and are declared as a `vec3`. */
  readonly colors?: readonly (keyof NoInfer<T>)[]
  /** GLSL ES 3.00 that defines `vec4 effect(vec2 point)`. */
  readonly fragment: string
}

/** Defines a component whose fields are the uniforms of a fragment shader, for `screenEffect({ shader })`. */
/* @__NO_SIDE_EFFECTS__ */
export function shader<T extends Record<keyof T, number | boolean> = Record<never, never>>(
  name: string,
  options: ShaderOptions<T>,
): Component<T> {
  const owner = `Shader '${name}'`
  checkOptions(owner, options, 'uniforms colors fragment')
  const { uniforms = {}, colors, fragment } = options
  if (!/\beffect\s*\(/.test(fragment)) fail(`${owner} needs a fragment that defines vec4 effect(vec2 point).`)
  for (const [key, value] of Object.entries(uniforms)) {
    if (/^(effect|pixel|screen|seconds|reducedMotion|fragment)$/.test(key))
      fail(`${owner} cannot have a uniform named '${key}'. Rename it.`)
    if (typeof value !== 'number' && typeof value !== 'boolean')
      fail(`${owner} has a uniform '${key}' that is not a number or a boolean. Give each number a name.`)
  }
  // The source is a field at its default, so the hash leaves it out.
  return component<Record<string, unknown>>(
    name,
    { ...uniforms, fragment },
    {
      requires: [ScreenEffect],
      feature: 'screenEffects',
      colors: colors as readonly string[],
      readOnly: ['fragment'],
    },
  ) as Component<T>
}
