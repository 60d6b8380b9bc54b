// The runtime's readers trust their file: one wrong count has them fill the memory, or loop for ever. These fence them in.
import * as spine from '@esotericsoftware/spine-core'
import {
  didYouMean,
  fail,
  parseJson,
  decodeText,
  type GdxPage,
  type Texture,
} from '../../../src/extend/index.js'
import { checkSkeleton, damaged } from './check.js'
import { MAX_DIGITS, MAX_NUMBERS, MAX_PARTS, MAX_SKELETON_BYTES } from './limits.js'
import { binaryVersionOf, checkVersion } from './version.js'

type Pages = readonly (GdxPage & { readonly texture: Texture })[]

/** Checks a file's kind and version, before any other is fetched. It returns what reads the rest. */
export function openSkeleton(bytes: Uint8Array): (pages: Pages) => spine.SkeletonData {
  if (bytes.length > MAX_SKELETON_BYTES) fail(`it is over ${MAX_SKELETON_BYTES >> 20} MB, which is the limit`)
  const version = binaryVersionOf(bytes)
  if (version) checkVersion(version)
  const read = version ? binaryReader(bytes) : jsonReader(decodeText(bytes))
  return (pages) => {
    try {
      const data = withinBudget(() => read(attachmentsFrom(pages)))
      checkSkeleton(data)
      return data
    } catch (error) {
      const { message, constructor } = error as Error
      if (constructor === Error) throw error
      if (version && error instanceof RangeError) fail('it is cut short, or damaged')
      return damaged(`the Spine runtime stopped with "${message}"`)
    }
  }
}

function jsonReader(text: string) {
  if (!/^\s*(\{|$)/.test(text))
    fail('it is not a Spine skeleton. Give the .skel or .json file that Spine exported')
  const root = parseJson(text)
  const version = root.get('skeleton').get('spine')
  if (!version.exists) fail('it is not a Spine skeleton, since it has no skeleton.spine to give its version')
  checkVersion(version.string())
  // The reader looks each name up in a list, so it must not begin on a long one.
  for (const part of ['bones', 'slots', 'skins', 'ik', 'transform', 'path', 'physics'])
    if (root.get(part).list().length > MAX_PARTS)
      fail(`it has more than ${MAX_PARTS} in ${part}, which is the limit`)
  return (loader: spine.AttachmentLoader) => {
    const reader = new spine.SkeletonJson(loader)
    const { readVertices } = reader
    reader.readVertices = (map, attachment, length) => {
      const { vertices } = map
      if (!Array.isArray(vertices)) damaged(`'${attachment.name}' has no vertices`)
      // A weighted vertex is a count of bones, and four numbers for each.
      for (let at = 0; length !== vertices.length && at < vertices.length; at += vertices[at] * 4 + 1)
        if (!(Number.isInteger(vertices[at]) && vertices[at] >= 0 && at + vertices[at] * 4 < vertices.length))
          damaged(`the vertices of '${attachment.name}' do not add up`)
      readVertices.call(reader, map, attachment, length)
    }
    return reader.readSkeletonData(root.value)
  }
}

function binaryReader(bytes: Uint8Array) {
  return (loader: spine.AttachmentLoader) => {
    const reader = new spine.SkeletonBinary(loader)
    const readSkin = reader['readSkin']
    // The default skin is the first sight of the input, and nothing before it allocates by a count.
    reader['readSkin'] = (input: spine.BinaryInput, ...rest: unknown[]) => {
      input.readInt = (positive) => {
        const value = spine.BinaryInput.prototype.readInt.call(input, positive)
        return positive && value > Math.max(bytes.length, 1 << 20)
          ? damaged(`it has a count of ${value}, which is more than it could hold`)
          : value
      }
      return readSkin.call(reader, input, ...rest)
    }
    // It reads from the start of the buffer, wherever the bytes lie in that.
    return reader.readSkeletonData(new Uint8Array(bytes))
  }
}

/** While `read` runs, the runtime's arrays are counted and cannot grow, which ends its loop over a wrong draw order. */
function withinBudget<T>(read: () => T): T {
  const { Utils } = spine
  const { newArray, newFloatArray } = Utils
  let left = MAX_NUMBERS
  const spend = (size: number) =>
    (left -= Math.abs(size) || 0) < 0
      ? fail(`it holds more than ${MAX_NUMBERS} numbers, which is the limit`)
      : size
  Utils.newArray = (size, value) => Object.preventExtensions(newArray(spend(size), value))
  Utils.newFloatArray = (size) => newFloatArray(spend(size))
  try {
    return read()
  } finally {
    Object.assign(Utils, { newArray, newFloatArray })
  }
}

/** Finds attachments' pictures in the atlas. Each region's `texture` is kata2d's. */
function attachmentsFrom(pages: Pages): spine.AttachmentLoader {
  const regions = new Map<string, spine.TextureAtlasRegion>()
  for (const { image, texture, regions: packed, ...stated } of pages) {
    // An image may have been scaled since it was packed.
    const [across, down] = [stated.width || texture.width, stated.height || texture.height]
    const page = Object.assign(new spine.TextureAtlasPage(image), { width: across, height: down })
    for (const {
      name,
      x,
      y,
      width,
      height,
      degrees,
      offsetX,
      offsetY,
      originalWidth,
      originalHeight,
    } of packed) {
      const [right, bottom] = degrees % 180 ? [x + height, y + width] : [x + width, y + height]
      if (x < 0 || y < 0 || right > across || bottom > down)
        fail(`its atlas puts '${name}' outside '${image}', which is ${across}×${down}`)
      const region = Object.assign(
        new spine.TextureAtlasRegion(page, name),
        { texture, x, y, width, height, degrees, offsetX, offsetY, originalWidth, originalHeight },
        { u: x / across, v: y / down, u2: right / across, v2: bottom / down },
      )
      if (!regions.has(name.normalize())) regions.set(name.normalize(), region)
    }
  }
  const findRegion = (path: string) =>
    regions.get(path.normalize()) ??
    fail(
      `it shows '${path}', which its atlas lacks. Export the two together.${didYouMean(path, regions.keys())}`,
    )
  const loader = new spine.AtlasAttachmentLoader({ findRegion } as unknown as spine.TextureAtlas)
  const { loadSequence } = loader
  loader.loadSequence = (name, path, sequence) => {
    const { digits, start, regions: frames } = sequence
    if (!(
      digits <= MAX_DIGITS &&
      Number.isSafeInteger(start) &&
      frames.length &&
      frames.length <= regions.size
    ))
      damaged(`the sequence of '${name}' does not fit its atlas`)
    loadSequence.call(loader, name, path, sequence)
  }
  return loader
}
