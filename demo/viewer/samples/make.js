// Draws the viewer's samples into this folder, in the forms that the usual tools export:
// `node demo/viewer/samples/make.js`.
import { createCanvas } from '@napi-rs/canvas'
import { writeFileSync } from 'node:fs'

const save = (name, content) => writeFileSync(new URL(name, import.meta.url), content)
const saveJson = (name, value) => save(name, `${JSON.stringify(value)}\n`)

/** `draw` is given a function that fills a rectangle. */
function picture(name, width, height, draw) {
  const canvas = createCanvas(width, height)
  const context = canvas.getContext('2d')
  draw((color, x, y, across = 1, down = 1) => {
    context.fillStyle = color
    context.fillRect(x, y, across, down)
  })
  save(name, canvas.toBuffer('image/png'))
}

function oval(fill, color, x, y, width, height) {
  for (let row = 0; row < height; row++) {
    const inset = Math.round((width / 2) * (1 - Math.sqrt(1 - ((2 * row + 1) / height - 1) ** 2)))
    fill(color, x + inset, y + row, width - 2 * inset)
  }
}

// A slime, as Aseprite exports it. Each pose is a width, a height, a lift and a duration.
const idle = [
  [16, 12, 0, 320],
  [18, 11, 0, 200],
]
const hop = [
  [20, 8, 0, 160],
  [14, 14, 1, 70],
  [12, 16, 5, 70],
  [16, 12, 10, 160],
]
const melt = [
  [16, 12, 0, 300],
  [18, 9, 0, 110],
  [20, 7, 0, 110],
  [22, 5, 0, 500],
]
const poses = [...idle, ...hop, ...melt]
picture('slime.png', 24 * poses.length, 24, (fill) =>
  poses.forEach(([width, height, lift], index) => {
    const [middle, top] = [index * 24 + 12, 23 - height - lift]
    const left = middle - width / 2
    oval(fill, '#1f8a5f', left, top, width, height)
    oval(fill, '#3ddc97', left + 1, top, width - 2, height - 2)
    fill('#d5ffec', left + 4, top + 2, 2, 1)
    for (const x of [-2, 2]) fill('#14161c', middle + x, top + (height >> 1) - 1, 1, height > 8 ? 3 : 1)
  }),
)
saveJson('slime.json', {
  frames: poses.map(([, , , duration], index) => ({
    filename: `slime ${index}`,
    frame: { x: index * 24, y: 0, w: 24, h: 24 },
    duration,
  })),
  meta: {
    image: 'slime.png',
    frameTags: [
      { name: 'idle', from: 0, to: 1, direction: 'forward' },
      { name: 'hop', from: 2, to: 5, direction: 'pingpong' },
      { name: 'melt', from: 6, to: 9, direction: 'pingpong' },
    ],
  },
})

// An atlas with trimmed frames, a pivot and a nine-slice.
const props = {}
picture('props.png', 96, 24, (fill) => {
  let x = 0
  const add = (name, w, h, draw, more) => {
    draw((color, left, ...rest) => fill(color, x + left, ...rest))
    props[name] = { frame: { x, y: 0, w, h }, ...more }
    x += w + 1
  }
  for (const [index, w] of [12, 8, 4, 8].entries()) {
    const coin = (part) => {
      oval(part, '#c9861a', 0, 0, w, 12)
      oval(part, '#ffc857', index === 3 ? 0 : 1, 1, w - 1, 10)
      part('#fff3cf', w / 2 - 1, 3, w > 4 ? 2 : 1, 6)
    }
    const trim = { spriteSourceSize: { x: 8 - w / 2, y: 2, w, h: 12 }, sourceSize: { w: 16, h: 16 } }
    add(`coin_${index}`, w, 12, coin, trim)
  }
  const tree = (part) => {
    part('#7a4b2a', 7, 14, 4, 10)
    oval(part, '#1f8a5f', 0, 0, 18, 17)
    oval(part, '#3cb371', 1, 0, 14, 13)
  }
  add('tree', 18, 24, tree, { pivot: { x: 0.5, y: 1 } })
  const panel = (part) => {
    part('#9db8ff', 1, 0, 22, 24)
    part('#9db8ff', 0, 1, 24, 22)
    part('#2f62e0', 3, 3, 18, 18)
  }
  add('panel', 24, 24, panel, { scale9Borders: { x: 6, y: 6, w: 12, h: 12 } })
})
saveJson('props.json', { frames: props, meta: { image: 'props.png' } })

// A BMFont of capitals. Each digit of a glyph is a row of three pixels, in octal.
const glyphs = `A25755 B65656 C34443 D65556 E74647 F74644 G34553 H55755 I72227 J11152 K55655 L44447 M57755
  N65555 O25552 P65644 Q25563 R65655 S34216 T72222 U55557 V55552 W55775 X55255 Y55222 Z71247 075557 126227
  261247 361216 455711 574616 634757 771222 875757 975716 .00002 ,00024 !22202 ?61202 -00700 :02020`.split(
  /\s+/,
)
picture('tiny.png', glyphs.length * 8, 10, (fill) =>
  glyphs.forEach(([, ...rows], index) =>
    rows.forEach((row, y) => {
      for (const x of [0, 1, 2]) if (row & (4 >> x)) fill('#fff', index * 8 + x * 2, y * 2, 2, 2)
    }),
  ),
)
const char = (character, x, width) =>
  `char id=${character.codePointAt(0)} x=${x} y=0 width=${width} height=10 xoffset=0 yoffset=2 xadvance=8 page=0`
const chars = [char(' ', 0, 0), ...glyphs.map(([character], index) => char(character, index * 8, 6))]
save(
  'tiny.fnt',
  `info face="Tiny" size=14\ncommon lineHeight=14 base=12 pages=1\npage id=0 file="tiny.png"\n` +
    `chars count=${chars.length}\n${chars.join('\n')}\n`,
)

// A Tiled map with animated water. A tile's gid is its place in the legend.
const LEGEND = ' ~=.,T*'
const ground = `
  ~~~~~~~~~~~~~~~~
  ~~~~~.....~~~~~~
  ~~~...,,,....~~~
  ~~..,,T,,,,T..~~
  ~..,T,,,*,,,,.~~
  ~.,,,,,..,,T,..~
  ~.,*,,.~~.,,,,.~
  ~..,,T.~~.,*,..~
  ~~..,,,..,,,..~~
  ~~~...,,T,...~~~
  ~~~~~......~~~~~
  ~~~~~~~~~~~~~~~~`
  .trim()
  .split(/\s+/)
picture('island.png', 96, 16, (fill) => {
  const speckled = (tile, base, speck, shift, length) => {
    fill(base, tile * 16, 0, 16, 16)
    for (const [x, y] of [
      [2, 3],
      [9, 7],
      [4, 12],
    ])
      fill(speck, tile * 16 + x + shift, y, length)
  }
  speckled(0, '#2f62e0', '#7ea2ff', 0, 3)
  speckled(1, '#2f62e0', '#7ea2ff', 2, 3)
  speckled(2, '#f0d59a', '#d4b272', 1, 1)
  speckled(3, '#6cc66a', '#4fa957', 1, 2)
  fill('#7a4b2a', 71, 10, 2, 5)
  oval(fill, '#17694a', 66, 0, 12, 12)
  oval(fill, '#1f8a5f', 67, 0, 9, 9)
  for (const [x, y] of [
    [83, 4],
    [90, 9],
  ]) {
    oval(fill, '#fff', x, y, 4, 4)
    fill('#ffc857', x + 1, y + 1, 2, 2)
  }
})
const layer = (
  id,
  name,
  change,
) => `<layer id="${id}" name="${name}" width="16" height="12"><data encoding="csv">
${ground.map((row) => [...change(row)].map((cell) => LEGEND.indexOf(cell))).join(',\n')}
</data></layer>`
save(
  'island.tmx',
  `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="16" height="12" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="island" tilewidth="16" tileheight="16" tilecount="6" columns="6">
<image source="island.png" width="96" height="16"/>
<tile id="0"><animation><frame tileid="0" duration="600"/><frame tileid="1" duration="600"/></animation></tile>
</tileset>
${layer(1, 'Ground', (row) => row.replace(/[T*]/g, ','))}
${layer(2, 'Plants', (row) => row.replace(/[^T*]/g, ' '))}
</map>
`,
)
