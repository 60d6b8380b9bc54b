// Files that both hosts must treat alike.
import { picture } from './sheets.js'

const green = picture(40, 20, (context) => {
  context.fillStyle = '#0f0'
  context.fillRect(0, 0, 40, 20)
})
const svg = (attributes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}><rect width="40" height="20" fill="#0f0"/></svg>`
const [png, jpeg, webp] = ['png', 'jpeg', 'webp'].map((type) => green.encodeSync(type))

/** By name. Each is 40×20 and green. */
export const GOOD_IMAGES = {
  'a.png': png,
  'a.jpg': jpeg,
  'a.webp': webp,
  'padded.png': Buffer.concat([png, Buffer.alloc(99)]),
  'really-a-jpeg.png': jpeg,
  'sized.svg': svg('width="40" height="20"'),
  'box.svg': `\uFEFF<?xml version="1.0"?>\r\n<!-- <svg width="1" height="1"> -->\r\n${svg('viewBox="0,0,40,20"')}\r\n`,
  'shares.svg': svg('width="100%" height="100%" stroke-width="3" viewBox="0 0 40 20"'),
}

/** `[name, content, cause]` */
export const BAD_IMAGES = [
  ['cut.png', png.subarray(0, -20), 'the file is cut short'],
  ['cut.jpg', jpeg.subarray(0, -9), 'the file is cut short'],
  ['cut.webp', webp.subarray(0, -9), 'the file is cut short'],
  ['cut.svg', svg('viewBox="0 0 40 20"').slice(0, -9), 'the file is cut short'],
  ['sizeless.svg', svg(''), 'it has no size. Give its <svg> a width and a height, or a viewBox'],
  ['empty.png', '', 'it is damaged, or not an image'],
  ['data.png', '{"a":1}', 'it is damaged, or not an image'],
  [
    'page.png',
    '<!DOCTYPE html><svg width="1" height="1"/>',
    'the server sent a web page, so the path is probably wrong',
  ],
]
