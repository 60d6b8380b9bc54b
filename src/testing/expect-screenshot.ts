import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { checkOptions, fail } from '../errors.js'
import { storedImageOf } from './images.js'
import { loadCanvas, type Screenshot } from './screenshot.js'

/** How far `expectScreenshot` lets a picture be from its reference. */
export interface ComparisonOptions {
  /** How far a channel of a pixel may be from the reference's, out of 255. The default is 8. */
  readonly tolerance?: number
  /** How many pixels may be further than that. The default is 0. */
  readonly maxPixels?: number
}

type Pixels = Pick<Screenshot, 'width' | 'height' | 'data'>

const isSet = (name: string) => !['', '0', 'false'].includes(process.env[name] ?? '')

/**
 * Rejects unless a screenshot matches a reference PNG, and then leaves `.actual.png` and `.diff.png` beside it.
 * With `UPDATE_SCREENSHOTS=1` in the environment, it writes the reference instead.
 */
export async function expectScreenshot(
  screenshot: Screenshot | Promise<Screenshot>,
  reference: string | URL,
  options: ComparisonOptions = {},
): Promise<void> {
  const shot = await screenshot
  if (!shot?.data) fail('expectScreenshot() takes the result of player.screenshot(), and then a path.')
  checkOptions('expectScreenshot()', options, 'tolerance maxPixels')
  const { tolerance = 8, maxPixels = 0 } = options
  if (!(tolerance >= 0 && tolerance < 255)) fail(`A tolerance is from 0 to 254, not ${tolerance}.`)
  if (!(Number.isInteger(maxPixels) && maxPixels >= 0)) fail(`maxPixels is a whole number, not ${maxPixels}.`)
  if (!/\.png$/i.test(`${reference}`)) fail(`A reference is the path of a .png file, not '${reference}'.`)
  const path = `${reference}`.startsWith('file:') ? fileURLToPath(reference) : resolve(`${reference}`)
  const [actualPath, diffPath] = ['actual', 'diff'].map((kind) => path.replace(/png$/i, `${kind}.png`))
  await Promise.all([actualPath, diffPath].map((stale) => rm(stale, { force: true })))

  const wanted = await readPicture(path)
  const comparison = typeof wanted === 'object' ? compare(wanted, shot, tolerance) : undefined
  if (comparison && !comparison.resized && comparison.count <= maxPixels) return
  if (isSet('UPDATE_SCREENSHOTS')) return save(path, shot.png)
  if (wanted === 'missing' && !isSet('CI')) {
    await save(path, shot.png)
    fail(
      `There was no reference at ${path}, so this screenshot is now there. Look at it, and run the test again.`,
    )
  }
  await save(actualPath, shot.png)
  const remedy = `The screenshot is at ${actualPath}. To accept it, run the test with UPDATE_SCREENSHOTS=1.`
  if (typeof wanted === 'string') fail(`The reference ${path} is ${wanted}. ${remedy}`)
  const { resized, count, furthest, picture } = comparison!
  await save(diffPath, await encode(picture))
  const how = resized
    ? `it is ${shot.width}×${shot.height}, and the reference is ${wanted.width}×${wanted.height}`
    : `${count} of ${shot.width * shot.height} pixels are off by more than ${tolerance}, and by up to ${furthest}, ` +
      `where ${maxPixels} may be`
  fail(`The screenshot differs from ${path}: ${how}. The difference is red in ${diffPath}. ${remedy}`)
}

/** The picture is the reference in pale grey, with red where the other differs or only one of them reaches. */
function compare(a: Pixels, b: Pixels, tolerance: number) {
  const [width, height] = [Math.max(a.width, b.width), Math.max(a.height, b.height)]
  const data = new Uint8ClampedArray(width * height * 4).fill(255)
  let [count, furthest] = [0, 0]
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [inA, inB, at] = [(y * a.width + x) * 4, (y * b.width + x) * 4, (y * width + x) * 4]
      let distance = x < a.width && x < b.width && y < a.height && y < b.height ? 0 : 255
      for (let channel = 0; channel < 4 && distance < 255; channel++)
        distance = Math.max(distance, Math.abs(a.data[inA + channel] - b.data[inB + channel]))
      furthest = Math.max(furthest, distance)
      if (distance > tolerance) {
        count++
        data.fill(0, at + 1, at + 3)
      } else data.fill(170 + (a.data[inA] + a.data[inA + 1] + a.data[inA + 2]) / 9, at, at + 3)
    }
  }
  const resized = a.width !== b.width || a.height !== b.height
  return { resized, count, furthest, picture: { width, height, data } }
}

async function readPicture(path: string): Promise<Pixels | 'missing' | 'damaged'> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error
  })
  if (!bytes) return 'missing'
  const { createCanvas, loadImage } = await loadCanvas()
  try {
    const image = await loadImage((await storedImageOf(bytes)).bytes)
    const { width, height } = image
    const context = createCanvas(width, height).getContext('2d')
    context.drawImage(image, 0, 0)
    return { width, height, data: context.getImageData(0, 0, width, height).data }
  } catch {
    return 'damaged'
  }
}

async function encode({ width, height, data }: Pixels): Promise<Uint8Array> {
  const { createCanvas, ImageData } = await loadCanvas()
  const canvas = createCanvas(width, height)
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0)
  return canvas.encode('png')
}

async function save(path: string, png: Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, png)
}
