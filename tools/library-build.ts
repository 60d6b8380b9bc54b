// How the package is cut into files, so that a game's bundler makes little of it.
import { relative } from 'node:path'
import type { Plugin } from 'vite'

/**
 * What every game uses, and the parts that a host fetches on demand use too. As separate modules, each mix of
 * users would become a small chunk of its own in a game's build, and a request.
 */
const COMMON =
  /^src\/(errors|limits|ecs\/(arrays|component|freeze)|maths\/(color|geometry|trigonometry)|draw\/(develop|draw-list|label|shot)|text\/(fit|font|wrap)|browser\/(elements|webgl\/(program|shaders|textures))|assets\/loader)$/

/** Otherwise a file for each module, which lets a bundler drop what a game does not use. */
export function fileOf(id: string): string {
  const path = relative(`${import.meta.dirname}/..`, id)
    .replaceAll('\\', '/')
    .replace(/\.ts$/, '')
  return COMMON.test(path) ? 'src/common' : path
}

/** No minifier touches a string, so this takes the comments and the spaces out of the main shaders. */
export const squeezeShaders: Plugin = {
  name: 'squeeze-shaders',
  transform: {
    filter: { id: /webgl\/shaders\.ts$/ },
    handler: (code) =>
      code.replace(/(?<=`#version 300 es\n)[^`]*/g, (source) =>
        source
          .replace(/\/\/.*/g, '')
          // A space between two signs stays, or they would become one operator.
          .replace(/(?<![-+\s])\s*([-+])\s*(?![-+\s])/g, '$1')
          .replace(/\s*([*/=<>(){},;?:&|])\s*/g, '$1'),
      ),
  },
}
