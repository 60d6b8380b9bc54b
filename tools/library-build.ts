// How the package is cut into files, so that a game's bundler makes little of it.
import { chmodSync } from 'node:fs'
import { relative } from 'node:path'
import type { Plugin, Rolldown } from 'vite'

/** What every game in a page starts from. */
const ROOTS = /^(systems\/game|src\/browser\/app|src\/assets\/sheet)$/

export function pathOf(id: string): string {
  return relative(`${import.meta.dirname}/..`, id)
    .replaceAll('\\', '/')
    .replace(/\.ts$/, '')
}

/**
 * Whatever those import is one file, so that a game's build has it in one chunk, however the parts that a host
 * fetches on demand share it. Any other module has a file of its own, which a bundler can drop whole.
 */
export function fileOf(id: string, graph: Rolldown.ChunkingContext): string {
  const users = new Set([id])
  for (const user of users) for (const above of graph.getModuleInfo(user)?.importers ?? []) users.add(above)
  return [...users].some((user) => ROOTS.test(pathOf(user))) ? 'core' : pathOf(id)
}

/** The type checker holds each value to the one in the specification. */
const GL: Record<string, number> = {
  BLEND: 0x0be2,
  CLAMP_TO_EDGE: 0x812f,
  COLOR_BUFFER_BIT: 0x4000,
  ELEMENT_ARRAY_BUFFER: 0x8893,
  FLOAT: 0x1406,
  FRAGMENT_SHADER: 0x8b30,
  LINEAR: 0x2601,
  LINK_STATUS: 0x8b82,
  MAX_TEXTURE_SIZE: 0x0d33,
  NEAREST: 0x2600,
  NONE: 0,
  ONE: 1,
  ONE_MINUS_SRC_ALPHA: 0x0303,
  RGBA: 0x1908,
  RGBA32F: 0x8814,
  RGBA32UI: 0x8d70,
  RGBA_INTEGER: 0x8d99,
  SCISSOR_TEST: 0x0c11,
  STATIC_DRAW: 0x88e4,
  TEXTURE0: 0x84c0,
  TEXTURE_2D: 0x0de1,
  TEXTURE_MAG_FILTER: 0x2800,
  TEXTURE_MIN_FILTER: 0x2801,
  TEXTURE_WRAP_S: 0x2802,
  TEXTURE_WRAP_T: 0x2803,
  TRIANGLES: 0x0004,
  UNPACK_COLORSPACE_CONVERSION_WEBGL: 0x9243,
  UNPACK_PREMULTIPLY_ALPHA_WEBGL: 0x9241,
  UNSIGNED_BYTE: 0x1401,
  UNSIGNED_INT: 0x1405,
  VERTEX_SHADER: 0x8b31,
} satisfies Partial<WebGL2RenderingContext>

/** Puts numbers in place of the WebGL constants that every game uses, which a minifier cannot know. */
export const inlineGlConstants: Plugin = {
  name: 'inline-gl-constants',
  transform: {
    filter: { id: /src\/browser\/webgl\// },
    handler: (code) =>
      code.replace(/(?<![#.])\bgl\.([A-Z]\w+)/g, (written, name) => `${GL[name] ?? written}`),
  },
}

/** No minifier touches a string, so this takes the comments and the spaces out of the main shaders. */
export const squeezeShaders: Plugin = {
  name: 'squeeze-shaders',
  transform: {
    filter: { id: /webgl\/shaders\.ts$/ },
    handler: (code) =>
      code.replace(/(?<=`#version 300 es\n)[^`]*/g, (source) =>
        shortenLocals(source.replace(/\/\/.*/g, ''))
          // A space between two signs stays, or they would become one operator.
          .replace(/(?<![-+\s])\s*([-+])\s*(?![-+\s])/g, '$1')
          .replace(/\s*([*/=<>(){},;?:&|])\s*/g, '$1'),
      ),
  },
}

/** Renames the variables that a shader's `main` declares. Nothing outside it can refer to them. */
function shortenLocals(source: string): string {
  return source.replace(/void main[^]*/, (main) => {
    const declared = main.match(/(?<=\b(?:[iu]?vec\d|mat\d|float|int|bool) |, )[a-z]\w+(?= = )/g)
    const names = [...new Set(declared)]
    const free = [...'etaoinsrlcupfghvbdmkjwxyzqABCDEFGHIJKLMNOP'].filter(
      (letter) => !new RegExp(`(?<!\\.)\\b${letter}\\b`).test(source),
    )
    return main.replace(/(?<![.\w])[a-z]\w+/g, (word) => free[names.indexOf(word)] ?? word)
  })
}

/** npm does this only as it links the command, so after a new build `npx kata2d` would fail in a checkout. */
export const executableCommand: Plugin = {
  name: 'executable-command',
  writeBundle: ({ dir }) => chmodSync(`${dir}/tools/cli/main.js`, 0o755),
}
