import { component, type Component, type ShaderOptions } from '../../core.js'
import { checkOptions, checkShader } from '../../src/extend/index.js'
import { ScreenEffect } from './screen-effect.js'

/** Defines a component whose fields are the uniforms of a fragment shader, for `screenEffect({ shader })`. */
/* @__NO_SIDE_EFFECTS__ */
export function shader<T extends Record<keyof T, number | boolean> = Record<never, never>>(
  name: string,
  options: ShaderOptions<T>,
): Component<T> {
  const owner = `Shader '${name}'`
  checkOptions(owner, options, 'uniforms colors fragment')
  const { uniforms = {}, colors, fragment } = options
  checkShader(owner, options, 'screen fragment')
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
