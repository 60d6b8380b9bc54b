// Follows docs/ase-file-specs.md in Aseprite's repository: a header, and then frames that are lists of chunks.
import { fail } from '../../errors.js'
import { MAX_FRAMES, MAX_IMAGE_SIZE, MAX_TAGGED_FRAMES } from '../../limits.js'
import { DIRECTIONS, isAsepriteFile } from '../aseprite-types.js'
import { CUT_SHORT } from '../check-image.js'
import { BLEND_MODES } from './blend.js'
import type { Annotated, AsepriteDocument, Cel, DocumentFrame, Layer, Stored } from './document.js'
import {
  allowance,
  checkLimit,
  MAX_GROUP_DEPTH,
  MAX_INFLATED_BYTES,
  MAX_ITEMS,
  MAX_LAYERS,
} from './limits.js'
import { Reader, unknown } from './reader.js'
import { readUserData } from './user-data.js'

const HEADER_BYTES = 128
const FRAME_MARK = 0xf1fa

/** No deflated byte stands for more than this many. */
const MAX_DEFLATION = 1032

/** Reads an `.aseprite` file. It throws the cause if that is wrong, and inflates nothing. */
export function parseAseprite(bytes: Uint8Array): AsepriteDocument {
  if (!bytes.length) fail('it is empty')
  if (bytes.length >= 6 && !isAsepriteFile(bytes)) fail('it is not a sprite that Aseprite has saved')
  const file = new Reader(bytes, 'the file')
  if (bytes.length < HEADER_BYTES || file.u32() > bytes.length) fail(CUT_SHORT)
  return new Parser(file).document
}

class Parser {
  readonly document: AsepriteDocument
  readonly #frameCount: number
  readonly #hasLayerOpacity: boolean
  readonly #extensions = new Map<number, string>()
  readonly #spendItems = allowance(MAX_ITEMS, 'chunks, slice keys and values of user data')
  readonly #spendBytes = allowance(MAX_INFLATED_BYTES, 'bytes of pixels')
  readonly #spendTagged = allowance(MAX_TAGGED_FRAMES, 'frames in its tags')
  /** The latest layer, after the groups that it is in. */
  readonly #lineage: Layer[] = []
  /** What the coming chunks of user data belong to, last first. */
  #owners: Annotated[]
  #frame!: DocumentFrame
  #hasNewPalette = false

  constructor(file: Reader) {
    file.skip(2)
    const [frameCount, width, height, depth] = [file.u16(), file.u16(), file.u16(), file.u16()]
    const [flags, defaultMs] = [file.u32(), file.u16()]
    file.skip(8)
    const transparentIndex = file.u8()
    file.skip(HEADER_BYTES - 29)
    if (![8, 16, 32].includes(depth)) unknown('colours', depth)
    if (!frameCount || !width || !height)
      fail(`it is damaged: it has ${frameCount} frames of ${width}×${height}`)
    checkLimit(Math.max(width, height), MAX_IMAGE_SIZE, 'pixels along a side')
    this.#frameCount = frameCount
    this.#hasLayerOpacity = !!(flags & 1)
    this.document = {
      width,
      height,
      bytesPerPixel: depth / 8,
      transparentIndex,
      composesGroups: !!(flags & 2),
      layers: [],
      frames: [],
      tags: [],
      slices: [],
      tilesets: new Map(),
    }
    this.#owners = [this.document]
    for (let index = 0; index < frameCount; index++) this.#readFrame(file, `frame ${index + 1}`, defaultMs)
  }

  #readFrame(file: Reader, name: string, defaultMs: number): void {
    const size = file.left < 4 ? Infinity : file.u32() - 4
    if (size > file.left) fail(CUT_SHORT)
    const frame = new Reader(file.bytes(size), name)
    if (frame.u16() !== FRAME_MARK) fail(`it is damaged: ${name} does not begin as a frame does`)
    const [oldCount, durationMs] = [frame.u16(), frame.u16() || defaultMs || 1]
    frame.skip(2)
    const count = frame.u32() || oldCount
    this.#spendItems(count)
    const palette = this.#frame?.palette ?? new Uint8Array(256 * 4)
    this.document.frames.push((this.#frame = { durationMs, cels: new Map(), palette }))
    for (let index = 0; index < count; index++) {
      const chunk = new Reader(frame.bytes(frame.u32() - 4), `a chunk of ${name}`)
      this.#readChunk(chunk.u16(), chunk)
    }
  }

  /** Other types say nothing about the picture, such as a colour profile, or are newer and meant to be skipped. */
  #readChunk(type: number, chunk: Reader): void {
    if (type === 0x0004) this.#readOldPalette(chunk, 255)
    else if (type === 0x0011) this.#readOldPalette(chunk, 63)
    else if (type === 0x2004) this.#readLayer(chunk)
    else if (type === 0x2005) this.#readCel(chunk)
    else if (type === 0x2008) this.#readExternalFiles(chunk)
    else if (type === 0x2018) this.#readTags(chunk)
    else if (type === 0x2019) this.#readPalette(chunk)
    else if (type === 0x2020) this.#readUserData(chunk)
    else if (type === 0x2022) this.#readSlice(chunk)
    else if (type === 0x2023) this.#readTileset(chunk)
  }

  /** A frame has the palette of the one before until it changes that. */
  #ownPalette(): Uint8Array {
    const frame = this.#frame
    if (frame.palette === this.document.frames.at(-2)?.palette) frame.palette = frame.palette.slice()
    return frame.palette
  }

  #readOldPalette(chunk: Reader, brightest: number): void {
    if (this.#hasNewPalette) return
    const palette = this.#ownPalette()
    for (let packets = chunk.u16(), index = 0; packets--;) {
      index += chunk.u8()
      for (let count = chunk.u8() || 256; count--; index++) {
        const color = chunk.bytes(3)
        if (index > 255) continue
        palette.set(brightest === 255 ? color : color.map((level) => (level << 2) | (level >> 4)), index * 4)
        palette[index * 4 + 3] = 255
      }
    }
  }

  #readPalette(chunk: Reader): void {
    this.#hasNewPalette = true
    const palette = this.#ownPalette()
    chunk.skip(4)
    const [first, last] = [chunk.u32(), chunk.u32()]
    chunk.skip(8)
    // A pixel is one byte, so it cannot name a later colour.
    for (let index = first; index <= Math.min(last, 255); index++) {
      const isNamed = chunk.u16() & 1
      palette.set(chunk.bytes(4), index * 4)
      if (isNamed) chunk.text()
    }
  }

  #readLayer(chunk: Reader): void {
    const { layers, composesGroups } = this.document
    const [flags, type, level] = [chunk.u16(), chunk.u16(), chunk.u16()]
    chunk.skip(4)
    const [blendMode, opacity] = [chunk.u16(), chunk.u8()]
    chunk.skip(3)
    const name = chunk.text().normalize()
    const [isGroup, isBackground] = [type === 1, !!(flags & 8)]
    const blends = isGroup ? composesGroups : !isBackground
    if (type > 2) unknown(`the layer '${name}'`, type)
    if (blends && blendMode >= BLEND_MODES.length) unknown(`a blend mode in the layer '${name}'`, blendMode)
    checkLimit(layers.length + 1, MAX_LAYERS, 'layers or more')
    checkLimit(level, MAX_GROUP_DEPTH, 'groups around a layer')
    const parent = this.#lineage[level - 1]
    if (level && !parent?.isGroup) fail(`it is damaged: the layer '${name}' is in a group that is not there`)
    const layer: Layer = {
      name,
      path: parent ? `${parent.path}/${name}` : name,
      index: layers.length,
      parent,
      isGroup,
      isVisible: !!(flags & 1),
      isBackground,
      isReference: !!(flags & 64),
      blendMode: blends ? blendMode : 0,
      opacity: blends && this.#hasLayerOpacity ? opacity : 255,
      tileset: type === 2 ? chunk.u32() : undefined,
    }
    layers.push(layer)
    this.#lineage.splice(level, Infinity, layer)
    this.#owners = [layer]
  }

  #readCel(chunk: Reader): void {
    const { layers, frames, bytesPerPixel } = this.document
    const layer = layers[chunk.u16()]
    const [x, y, opacity, type, zIndex] = [chunk.i16(), chunk.i16(), chunk.u8(), chunk.u16(), chunk.i16()]
    chunk.skip(5)
    if (!layer || layer.isGroup) fail(`it is damaged: a cel of frame ${frames.length} has no layer`)
    if (type > 3) unknown('a cel', type)
    let cel: Cel
    if (type === 1) {
      const linked = frames[chunk.u16()]?.cels.get(layer)
      // Aseprite leaves such a cel empty too.
      if (!linked) return void (this.#owners = [])
      cel = { ...linked, x, y, opacity, zIndex }
    } else {
      const [width, height] = [chunk.u16(), chunk.u16()]
      const stored =
        type === 3
          ? this.#readTiles(chunk, width, height)
          : this.#stored(chunk.bytes(), width, height, bytesPerPixel, type === 2)
      cel = { layer, x, y, opacity, zIndex, stored }
    }
    this.#frame.cels.set(layer, cel)
    this.#owners = [cel]
  }

  #readTiles(chunk: Reader, width: number, height: number): Stored {
    const bits = chunk.u16()
    if (![8, 16, 32].includes(bits)) unknown('tiles', bits)
    const masks = { id: chunk.u32(), x: chunk.u32(), y: chunk.u32(), diagonal: chunk.u32() }
    chunk.skip(10)
    return { ...this.#stored(chunk.bytes(), width, height, bits / 8), masks }
  }

  #stored(bytes: Uint8Array, width: number, height: number, unit: number, compressed = true): Stored {
    const size = width * height * unit
    this.#spendBytes(size)
    if (size > bytes.length * (compressed ? MAX_DEFLATION : 1))
      fail(`it is damaged: ${bytes.length} bytes cannot hold a picture of ${width}×${height}`)
    return { bytes, width, height, unit, compressed }
  }

  #readTileset(chunk: Reader): void {
    const [id, flags, count, width, height] = [
      chunk.u32(),
      chunk.u32(),
      chunk.u32(),
      chunk.u16(),
      chunk.u16(),
    ]
    chunk.skip(16)
    const name = chunk.text()
    if (!width || !height) fail(`it is damaged: the tiles of '${name}' are ${width}×${height}`)
    if (flags & 1) chunk.skip(8)
    const { tilesets, bytesPerPixel } = this.document
    const stored =
      flags & 2 ? this.#stored(chunk.bytes(chunk.u32()), width, height * count, bytesPerPixel) : undefined
    tilesets.set(id, { name, count, width, height, zeroIsEmpty: !!(flags & 4), stored })
    this.#owners = []
  }

  #readExternalFiles(chunk: Reader): void {
    const count = chunk.u32()
    this.#spendItems(count)
    chunk.skip(8)
    for (let index = 0; index < count; index++) {
      const id = chunk.u32()
      chunk.skip(8)
      this.#extensions.set(id, chunk.text())
    }
  }

  #readTags(chunk: Reader): void {
    const { tags } = this.document
    const count = chunk.u16()
    checkLimit(tags.length + count, MAX_FRAMES, 'tags')
    chunk.skip(8)
    for (let index = 0; index < count; index++) {
      const [from, to, way, repeat] = [chunk.u16(), chunk.u16(), chunk.u8(), chunk.u16()]
      chunk.skip(10)
      const name = chunk.text()
      // A tag can outlast the frames at its end.
      const length = Math.max(Math.min(to + 1, this.#frameCount) - from, 0)
      this.#spendTagged(length)
      const direction = DIRECTIONS[way] ?? unknown(`a direction in the tag '${name}'`, way)
      tags.push({ name, frames: Array.from({ length }, (_, at) => from + at), direction, repeat })
    }
    this.#owners = tags.slice(tags.length - count).toReversed()
  }

  #readSlice(chunk: Reader): void {
    const [count, flags] = [chunk.u32(), chunk.u32()]
    this.#spendItems(count)
    chunk.skip(4)
    const name = chunk.text()
    const keys = Array.from({ length: count }, () => ({
      frame: chunk.u32(),
      bounds: chunk.rect(),
      center: flags & 1 ? chunk.rect() : undefined,
      pivot: flags & 2 ? chunk.point() : undefined,
    }))
    const { slices } = this.document
    checkLimit(slices.push({ name, keys }), MAX_FRAMES, 'slices or more')
    this.#owners = slices.slice(-1)
  }

  #readUserData(chunk: Reader): void {
    const owner = this.#owners.pop()
    if (owner) owner.userData = readUserData(chunk, this.#extensions, this.#spendItems)
  }
}
