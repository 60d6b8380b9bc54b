// Writes the five levels as Tiled maps. Here a height is measured up from the ground.
import { PIECES } from './pieces.js'
import { saveText } from './svg.js'

const GROUND = 608
const NAMES = Object.keys(PIECES)

const propertiesOf = (properties) =>
  Object.keys(properties).length
    ? `<properties>${Object.entries(properties)
        .map(
          ([name, value]) =>
            `<property name="${name}"${typeof value === 'number' ? ' type="float"' : ''} value="${value}"/>`,
        )
        .join('')}</properties>`
    : ''

const round = (value) => +value.toFixed(2)
const place = (x, height) => `x="${round(x)}" y="${round(GROUND - height)}"`

/** A piece by its centre. */
function at(name, x, height, degrees = 0) {
  const { width, height: tall } = PIECES[name]
  const turn = degrees ? ` rotation="${round(degrees)}"` : ''
  return `gid="${NAMES.indexOf(name) + 1}" ${place(x, height)} width="${width}" height="${tall}"${turn}>`
}

/** A piece that lies, or stands on its end, on something of this height. */
const lay = (name, x, floor) => at(name, x, floor + (PIECES[name].radius ?? PIECES[name].height / 2))
const stand = (name, x, floor) => at(name, x, floor + PIECES[name].width / 2, 90)

const pin = (type, x, height, properties = {}) =>
  `type="${type}" ${place(x, height)}>${propertiesOf(properties)}<point/>`
const rope = (x, height, toX, toHeight) =>
  `type="Rope" ${place(x, height)}><polyline points="0,0 ${toX - x},${height - toHeight}"/>`

/** Slats that are hinged end to end, and sag. */
function bridge(left, right, height, count) {
  const joints = Array.from({ length: count + 1 }, (_, index) => {
    const share = index / count
    return [left + (right - left) * share, height - 120 * share * (1 - share)]
  })
  const slats = joints.slice(1).map(([x, y], index) => {
    const [lastX, lastY] = joints[index]
    return at('slat', (x + lastX) / 2, (y + lastY) / 2, (Math.atan2(lastY - y, x - lastX) * 180) / Math.PI)
  })
  return [slats, joints.map(([x, y]) => pin('Hinge', x, y))]
}

const [slats, hinges] = bridge(532, 798, 170, 5)

const LEVELS = {
  'first-light': {
    stones: 'stone stone stone',
    par: 1,
    pieces: [
      [stand('beam', 700, 0), stand('beam', 840, 0), lay('plank', 770, 100), lay('red', 770, 0)],
      [stand('pane', 722, 120), stand('pane', 818, 120), lay('red', 770, 120), lay('roof', 770, 220)],
      [lay('crate', 630, 0), lay('cube', 630, 44)],
    ],
  },
  mill: {
    stones: 'stone stone stone stone',
    par: 2,
    land: [lay('mill', 470, -4), lay('trestle', 770, 0)],
    pieces: [
      [at('sail', 470, 200, 30), at('sail', 470, 200, 120)],
      [at('lever', 770, 58), lay('red', 664, 68), lay('red', 876, 68)],
      [
        stand('pane', 728, 68),
        stand('pane', 812, 68),
        lay('beam', 770, 168),
        lay('cube', 770, 68),
        lay('violet', 770, 188),
      ],
      [lay('block', 336, 0), lay('red', 388, 0)],
    ],
    joints: [
      pin('Weld', 470, 200),
      pin('Hinge', 470, 200, { motorSpeed: 0.7 }),
      pin('Hinge', 770, 58, { limit: 0.33 }),
    ],
  },
  bell: {
    stones: 'stone stone iron',
    par: 1,
    land: [at('isle', 730, 440), lay('crag', 500, -40)],
    pieces: [
      [
        stand('pillar', 650, 0),
        stand('pillar', 810, 0),
        lay('plank', 730, 100),
        lay('keg', 734, 0),
        lay('red', 688, 0),
      ],
      [
        lay('block', 602, 0),
        lay('block', 602, 44),
        lay('block', 650, 120),
        lay('block', 810, 120),
        lay('violet', 864, 0),
      ],
      [
        lay('red', 734, 120),
        at('bell', 734, 262),
        lay('block', 464, 140),
        lay('block', 464, 184),
        lay('crate', 512, 140),
      ],
    ],
    joints: [rope(734, 294, 734, 400)],
  },
  bridge: {
    stones: 'stone stone iron stone',
    par: 2,
    land: [lay('crag', 475, 0), lay('crag', 855, 0), at('isle', 650, 450)],
    pieces: [
      [slats, lay('red', 665, 151)],
      [
        lay('crate', 600, 0),
        lay('keg', 665, 0),
        lay('violet', 735, 0),
        lay('crate', 490, 180),
        lay('cube', 490, 224),
      ],
      [stand('slat', 818, 180), stand('slat', 898, 180), lay('red', 858, 180), lay('roof', 858, 240)],
      [at('beam', 650, 290), lay('red', 650, 300)],
    ],
    joints: [hinges, rope(608, 290, 590, 440), rope(692, 290, 710, 440)],
  },
  keep: {
    stones: 'stone iron stone iron',
    par: 2,
    land: [at('isle', 630, 462), at('isle', 415, 478), lay('mound', 790, -20)],
    pieces: [
      [at('boulder', 419, 335)],
      [
        stand('pillar', 710, 50),
        stand('pillar', 862, 50),
        lay('lintel', 786, 150),
        lay('violet', 758, 50),
        lay('keg', 814, 50),
      ],
      [
        stand('beam', 712, 174),
        stand('beam', 860, 174),
        stand('pane', 786, 174),
        lay('plank', 786, 274),
        lay('red', 749, 174),
        lay('red', 823, 174),
      ],
      [stand('slat', 742, 294), stand('slat', 830, 294), lay('violet', 786, 294), lay('roof', 786, 354)],
      [stand('pillar', 540, 0), stand('beam', 630, 0), lay('pane', 585, 100), lay('red', 588, 0)],
    ],
    joints: [rope(419, 335, 634, 422), rope(419, 335, 419, 438)],
  },
}

for (const [name, { stones, par, land = [], pieces, joints = [] }] of Object.entries(LEVELS)) {
  let [objects, layers] = [0, 0]
  const layer = (title, list) => ` <objectgroup id="${++layers}" name="${title}" draworder="index">
${list
  .flat(9)
  .map((rest) => `  <object id="${++objects}" ${rest}</object>\n`)
  .join('')} </objectgroup>`
  const body = [
    layer('Land', [`type="Floor" ${place(0, 0)} width="960" height="32">`, pin('Sling', 150, 0), land]),
    layer('Pieces', pieces),
    layer('Joints', joints),
  ]
  saveText(
    `levels/${name}.tmx`,
    `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="30" height="20" tilewidth="32" tileheight="32" infinite="0" nextlayerid="${layers + 1}" nextobjectid="${objects + 1}">
 ${propertiesOf({ par, stones })}
 <tileset firstgid="1" source="pieces.xml"/>
${body.join('\n')}
</map>
`,
  )
}
