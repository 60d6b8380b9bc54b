// The XML atlas of Starling and Sparrow, which Adobe Animate and Kenney's packs use too.
import { fail } from '../errors.js'
import type { Point } from '../maths/geometry.js'
import { checkFrameCount, numbered, type AtlasPage, type Region } from './packed.js'
import type { Source } from './source.js'
import { parseXml } from './xml.js'

export function starlingPage(file: Source, text: string): AtlasPage {
  const root = parseXml(text)
  if (root.name !== 'TextureAtlas') fail(`it holds <${root.name}>, where an atlas holds <TextureAtlas>`)
  const tags = root.children('SubTexture')
  if (!tags.length) fail('it has no <SubTexture>. Export it as Sparrow / Starling, or as JSON')
  checkFrameCount(tags.length)
  // Animate gives a pivot only to the first frame of an animation.
  const pivots = new Map<string, Point>()
  const regions = tags.map((tag): Region => {
    const read = (attribute: string, fallback?: number) => tag.get(attribute).number(fallback)
    const name = tag.get('name').string()
    const rotated = tag.get('rotated').boolean()
    const source = { x: read('x'), y: read('y'), width: read('width'), height: read('height') }
    const width = read('frameWidth', 0) || (rotated ? source.height : source.width)
    const height = read('frameHeight', 0) || (rotated ? source.width : source.height)
    const { stem, number } = numbered(name)
    const series = number >= 0 ? `${stem}#` : name
    if (tag.get('pivotX').exists || tag.get('pivotY').exists)
      pivots.set(series, { x: read('pivotX', 0), y: read('pivotY', 0) })
    const pivot = pivots.get(series)
    return {
      name,
      source,
      rotated,
      width,
      height,
      offset: { x: 0 - read('frameX', 0), y: 0 - read('frameY', 0) },
      pivot: pivot && { x: width && pivot.x / width, y: height && pivot.y / height },
    }
  })
  return { file, image: root.get('imagePath').string(''), regions }
}
