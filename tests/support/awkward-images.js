import { crc32 } from 'node:zlib'
import { createCanvas } from '@napi-rs/canvas'

const svg = (size) =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect width="99" height="99" fill="red"/></svg>`

/** EXIF data that says that the picture is on its side. */
const TURNED = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex')

function number(value, write) {
  const bytes = Buffer.alloc(4)
  bytes[write](value)
  return bytes
}

const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')))
const encode = (type) => createCanvas(40, 20).toBuffer(`image/${type}`)

function turnedPng() {
  const [file, chunk] = [encode('png'), join('eXIf', TURNED)]
  const big = (value) => number(value, 'writeUInt32BE')
  return join(file.subarray(0, 33), big(TURNED.length), chunk, big(crc32(chunk)), file.subarray(33))
}

function turnedJpeg() {
  return join('\xff\xd8\xff\xe1\0', [TURNED.length + 8], 'Exif\0\0', TURNED, encode('jpeg').subarray(2))
}

function turnedWebP() {
  const little = (value) => number(value, 'writeUInt32LE')
  const file = join(encode('webp'), 'EXIF', little(TURNED.length), TURNED)
  file[20] |= 8
  file.writeUInt32LE(file.length - 8, 4)
  return file
}

/** Files whose size decoders disagree on, each with the size that a game must see. */
export const AWKWARD_IMAGES = [
  [svg('width="50" viewBox="0 0 30 20"'), 50, 33],
  [svg('height="25" width="100%" viewBox="0 0 30 20"'), 38, 25],
  [svg('width="10mm" height="7.5mm"'), 38, 28],
  [svg('width="25pt" height="2pc"'), 33, 32],
  [svg('width="20.6" height="10.4px"'), 21, 10],
  [svg('viewBox="0,0,12.5,7"'), 13, 7],
  [turnedPng(), 40, 20],
  [turnedWebP(), 40, 20],
  [turnedJpeg(), 20, 40],
].map(([file, ...size]) => ({ url: `data:;base64,${Buffer.from(file).toString('base64')}`, size }))
