import type { Asset } from '../../core.js'
import {
  baseName,
  checkOptions,
  fail,
  listOf,
  shortUrl,
  type Files,
  type Texture,
} from '../../src/extend/index.js'

/** How to read a normal map. */
export interface NormalMapOptions {
  /** Set it for a map whose green points down, as in DirectX. By default, green points up, as in OpenGL. */
  readonly flipY?: boolean
}

/** A texture that came from `withNormalMap`. */
export interface MappedTexture extends Texture {
  readonly normalMap: { readonly texture: Texture; readonly flipY: boolean }
}

export function hasNormalMap(picture: object | undefined): picture is MappedTexture {
  return !!picture && 'normalMap' in picture
}

/**
 * Defines an asset like a sheet, an atlas or a map, whose images have normal maps. For one with several images, give
 * each map's URL by the image's file name or URL.
 */
/* @__NO_SIDE_EFFECTS__ */
export function withNormalMap<Kind extends Asset>(
  asset: Kind,
  maps: string | Readonly<Record<string, string>>,
  options: NormalMapOptions = {},
): Kind {
  if (typeof asset?.load !== 'function')
    fail(`withNormalMap() takes an asset such as sheet('hero.png'), not '${asset}'.`)
  const urls = typeof maps === 'object' && maps ? Object.values(maps) : [maps]
  if (!urls.length || !urls.every((url) => typeof url === 'string' && url))
    fail(`withNormalMap() takes the URL of a normal map, or URLs by the names of images.`)
  checkOptions('withNormalMap()', options, 'flipY')
  return Object.freeze({ ...asset, load: (files: Files) => loadMapped(asset, maps, !!options.flipY, files) })
}

async function loadMapped(
  asset: Asset,
  maps: string | Readonly<Record<string, string>>,
  flipY: boolean,
  files: Files,
): Promise<unknown> {
  const images = new Set<string>()
  const mapOf = (url: string) =>
    typeof maps === 'string' ? maps : Object.entries(maps).find(([name]) => isNamed(url, name))?.[1]

  async function image(
    url: string,
    smooth?: boolean,
    content?: Uint8Array,
  ): Promise<Texture | MappedTexture> {
    const mapUrl = mapOf(url)
    const [colors, texture] = await Promise.all([
      files.image(url, smooth, content),
      mapUrl && files.image(mapUrl, smooth),
    ])
    images.add(url)
    if (!texture) return colors
    if (texture.width !== colors.width || texture.height !== colors.height)
      fail(
        `The normal map '${shortUrl(texture.url)}' is ${texture.width}×${texture.height}, and '${shortUrl(url)}' is ${colors.width}×${colors.height}. Make them the same size.`,
      )
    return { ...colors, normalMap: { texture, flipY } }
  }

  const data = await asset.load({ ...files, image })
  const known = `'${shortUrl(asset.url)}' has the images ${listOf([...images].map(shortUrl))}.`
  if (typeof maps === 'string') {
    if (images.size > 1) fail(`${known} Give withNormalMap() a URL for each by its name.`)
  } else {
    const stray = Object.keys(maps).find((name) => ![...images].some((url) => isNamed(url, name)))
    if (stray !== undefined) fail(`withNormalMap() names '${shortUrl(stray)}', but ${known}`)
  }
  return data
}

function isNamed(url: string, name: string): boolean {
  return url === name || baseName(url.replace(/[?#].*/s, '')) === name
}
