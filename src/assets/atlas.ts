import { fail } from '../errors.js'
import { MAX_ATLAS_PAGES } from '../limits.js'
import { withClips } from './clips.js'
import { parseJson } from './datum.js'
import type { Clip, Sheet } from './frames.js'
import { checkApart, framesIn, regionIn } from './packed-json.js'
import {
  checkFrameCount,
  checkPacked,
  seriesIn,
  unpack,
  type AtlasOptions,
  type AtlasPage,
} from './packed.js'
import { defineAsset, decodeText, type Source } from './source.js'
import { starlingPage } from './starling.js'

/** A libGDX atlas begins with an image's name, and soon has one of these fields. */
const GDX = /^\s*[^\s{<][^]*[\n\r][ \t]*(size|format|filter|bounds|xy) *:/

/** Defines a sheet from TexturePacker's JSON, Starling's XML, or a libGDX or Spine atlas. List it in a scene's `assets`. */
/* @__NO_SIDE_EFFECTS__ */
export function atlas(url: string, options: AtlasOptions = {}): Sheet {
  const resolution = checkPacked('atlas', url, options)
  return defineAsset('atlas', url, options, async (source) => {
    const text = await source.text()
    if (GDX.test(text.slice(0, 4096))) {
      const { gdxSheet } = await import('./gdx.js')
      return withClips({ url }, await gdxSheet(source, text, options, resolution), options.clips)
    }
    if (/\.atlas\b/i.test(url) && /^\s*\w/.test(text))
      fail("it is not an atlas in JSON, XML or libGDX's text, or is cut short")
    const pack = new Pack()
    await pack.read(source, text)
    const { frames, names } = await unpack(pack.pages, options, resolution)
    const clips = pack.clips.size ? pack.clips : seriesIn(names.keys())
    return withClips({ url }, { frames, names, clips }, options.clips)
  })
}

/** Gathers the pages and animations of a file, and of the files that it links to. */
class Pack {
  readonly pages: AtlasPage[] = []
  readonly clips = new Map<string, Clip>()
  readonly #urls = new Set<string>()
  readonly #texts = new Set<string>()
  #frames = 0

  async read(file: Source, text: string): Promise<void> {
    // Every page links to every other. Text is compared, as a bundler or a query gives one file two URLs.
    if (this.#texts.has(text)) return
    this.#texts.add(text)
    this.#urls.add(file.url)
    if (this.#texts.size > MAX_ATLAS_PAGES) tooManyPages()
    if (text.trimStart().startsWith('<')) return this.#add(starlingPage(file, text))

    const root = parseJson(text)
    const meta = root.get('meta')
    for (const page of root.get('textures').exists ? root.get('textures').list() : [root]) {
      const frames = framesIn(page.get('frames'), text)
      const regions = frames.map(regionIn)
      if (frames.some(([, frame]) => frame.get('triangles').exists)) checkApart(regions)
      this.#add({ file, image: (page === root ? meta : page).get('image').string(''), regions })
    }
    for (const [name, list] of root.get('animations').entries()) {
      const frames = list.list().map((frame) => frame.string())
      if (frames.length && !this.clips.has(name)) this.clips.set(name, { frames })
    }
    const links = meta.get('related_multi_packs').list()
    if (links.length > MAX_ATLAS_PAGES) tooManyPages()
    const paths = links.map((link) => link.string())
    for (const path of paths) if (!this.#urls.has(file.sibling(path).url)) file.prefetch(path)
    for (const path of paths) {
      const { url } = file.sibling(path)
      if (this.#urls.has(url)) continue
      this.#urls.add(url)
      await file.include(path, (other, bytes) => this.read(other, decodeText(bytes)))
    }
  }

  #add(page: AtlasPage): void {
    if (this.pages.push(page) > MAX_ATLAS_PAGES) tooManyPages()
    checkFrameCount((this.#frames += page.regions.length))
  }
}

function tooManyPages(): never {
  return fail(`it has more than ${MAX_ATLAS_PAGES} pages, which is the limit`)
}
