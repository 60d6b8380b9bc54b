// Draws, rigs and animates the fox, and writes it in Spine 4.2's formats: node demo/gallery/art/make-fox.js
// Everything is laid out in one picture, with the feet at the origin and y down, and is turned into bones' spaces here.
/* oxlint-disable unicorn/no-array-fill-with-reference-type -- What is filled here is a canvas. */
import { writeFileSync } from 'node:fs'
import { createCanvas, Path2D } from '@napi-rs/canvas'
import { MaxRectsPacker } from 'maxrects-packer/dist/maxrects-packer.mjs'

const [RESOLUTION, FPS, INK, TAU] = [2, 30, '#2b1b2e', Math.PI * 2]
const round = (value) => +value.toFixed(2)
const degrees = (radians) => (radians * 180) / Math.PI

/** Name, parent, and where it starts and ends. */
const BONES = [
  ['root', null, 0, 0],
  ['hip', 'root', 0, -74],
  ['torso', 'hip', 0, -74, 0, -146],
  ['head', 'torso', 2, -146, 2, -220],
  ['ear-far', 'head', 28, -222, 42, -278],
  ['ear-near', 'head', -24, -220, -38, -278],
  ['eyes', 'head', 22, -194],
  ['lids', 'eyes', 22, -194],
  ['arm-far', 'torso', 14, -132, 34, -114],
  ['forearm-far', 'arm-far', 34, -114, 62, -120],
  ['grip', 'forearm-far', 66, -120, 66, -70],
  ['arm-near', 'torso', -12, -132, -18, -108],
  ['forearm-near', 'arm-near', -18, -108, -14, -84],
  ...Object.entries({ far: 12, near: -10 }).flatMap(([side, x]) => [
    [`thigh-${side}`, 'hip', x, -74, x + 11, -44],
    [`shin-${side}`, `thigh-${side}`, x + 11, -44, x, -14],
    [`foot-${side}`, 'root', x, -14],
  ]),
  ['tail-1', 'hip', -18, -80, -54, -80],
  ['tail-2', 'tail-1', -54, -80, -88, -96],
  ['tail-3', 'tail-2', -88, -96, -112, -126],
  ['tail-4', 'tail-3', -112, -126, -122, -170],
  ['scarf-1', 'torso', -20, -146, -44, -144],
  ['scarf-2', 'scarf-1', -44, -144, -68, -142],
  ['scarf-3', 'scarf-2', -68, -142, -94, -140],
  ['sparkle', 'hip', 0, -160],
].map(([name, parent, x, y, toX = x, toY = y], index) => {
  const [angle, length] = [Math.atan2(y - toY, toX - x), Math.hypot(toX - x, toY - y)]
  return { name, parent, index, x, y, angle, length, middle: [(x + toX) / 2, (y + toY) / 2] }
})
const bone = (name) => BONES.find((each) => each.name === name)

function within({ x: left, y: top, angle }, x, y) {
  const [across, up, cos, sin] = [x - left, top - y, Math.cos(angle), Math.sin(angle)]
  return { x: round(across * cos + up * sin), y: round(up * cos - across * sin) }
}

const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0Z`

/** A limb with round ends, along a bone. */
function limb(name, radius) {
  const { x, y, angle, length } = bone(name)
  const [cos, sin] = [Math.cos(angle), -Math.sin(angle)]
  const cap = (sign) => `a${radius} ${radius} 0 0 1 ${-sin * radius * 2 * sign} ${cos * radius * 2 * sign}`
  return `M${x + sin * radius} ${y - cos * radius}l${cos * length} ${sin * length}${cap(1)}l${-cos * length} ${-sin * length}${cap(-1)}Z`
}

const SKINS = {
  red: {
    fur: '#f08238',
    shade: '#d25e2c',
    pale: '#fff1dc',
    dark: '#56303c',
    coat: '#3f8f86',
    hem: '#2c6a6c',
  },
  arctic: {
    fur: '#eef3fb',
    shade: '#bfcde8',
    pale: '#ffffff',
    dark: '#66759e',
    coat: '#5468c4',
    hem: '#3d4a9a',
  },
  dusk: {
    fur: '#76689e',
    shade: '#584c80',
    pale: '#e6dcf5',
    dark: '#392e52',
    coat: '#c8506a',
    hem: '#983856',
  },
}

const EYES = [
  [6, -194, 9, 12],
  [39, -195, 7, 11],
]
const boot = (x) => `M${x - 10} -26h19v10q16 1 16 12q0 3-4 3h-28q-4 0-4-5Z`
const leg = (side, x, color) => [
  [`thigh-${side}`, `thigh-${side}`, [limb(`thigh-${side}`, 11), color]],
  [`shin-${side}`, `shin-${side}`, [limb(`shin-${side}`, 8), 'dark']],
  [
    `foot-${side}`,
    `foot-${side}`,
    [boot(x), '#8a5638'],
    [`M${x - 20} -6h60v9h-60ZM${x - 20} -30h60v10h-60Z`, '#c08a58'],
  ],
]
const arm = (side, color, x, y) => [
  [
    `forearm-${side}`,
    `forearm-${side}`,
    [limb(`forearm-${side}`, 7.5), side === 'far' ? 'shade' : 'fur'],
    [oval(x, y, 15), 'dark'],
  ],
  [`arm-${side}`, `arm-${side}`, [limb(`arm-${side}`, 10), color]],
]

/** From back to front: a slot, its bone or the bones that bend it, an outlined shape, and marks inside that. */
const PARTS = [
  [
    'tail',
    ['tail-1', 'tail-2', 'tail-3', 'tail-4'],
    [
      'M-12-90C-44-92-62-104-72-126Q-72-118-76-114C-84-142-100-166-126-180C-124-168-134-158-138-142L-143-148C-152-92-110-50-60-56Q-34-60-12-70Z',
      'fur',
    ],
    ['M-150-130C-128-80-80-62-10-78V-40H-150Z', 'shade'],
    ['M-160-110L-136-116L-128-104L-120-122L-104-116L-102-132L-84-134L-70-200H-160Z', 'pale'],
  ],
  [
    'scarf',
    ['scarf-1', 'scarf-2', 'scarf-3'],
    ['M-16-153Q-56-156-98-152L-89-141L-98-129Q-56-130-16-139Z', '#fff'],
    ['M-80-160h7v40h-7ZM-66-160h4v40h-4Z', '#444'],
  ],
  ...arm('far', 'hem', 66, -120),
  ...leg('far', 12, 'shade'),
  ...leg('near', -10, 'fur'),
  [
    'torso',
    'torso',
    ['M-20-148H22Q34-110 36-66Q2-52-34-66Q-32-110-20-148Z', 'coat'],
    ['M-40-150H-16Q-24-100-20-50H-40ZM-40-74Q2-60 40-74V-50H-40Z', 'hem'],
    ['M-40-98Q2-90 40-98V-87Q2-79-40-87Z', '#6a4030'],
    [`M11-97h14v15h-14Z${oval(17, -112, 2.6)}${oval(15, -125, 2.6)}`, '#ffd36a'],
  ],
  [
    'collar',
    'torso',
    ['M-24-158H26Q36-146 26-136Q2-128-24-137Q-33-147-24-158Z', '#fff'],
    ['M-40-148Q0-136 40-147V-143Q0-132-40-144Z', '#444'],
  ],
  [
    'ear-far',
    'ear-far',
    ['M8-226Q20-262 44-282Q58-248 48-210Z', 'shade'],
    ['M10-262L60-254V-290H10Z', 'dark'],
  ],
  [
    'ear-near',
    'ear-near',
    ['M-46-202Q-58-246-42-284Q-12-264 0-226Z', 'fur'],
    ['M-38-212Q-46-240-39-260Q-20-246-14-224Z', 'pale'],
    ['M-60-258L-14-270V-290H-60Z', 'dark'],
  ],
  [
    'head',
    'head',
    [
      'M-46-198C-44-246 50-248 54-196Q58-184 80-182Q82-158 44-152Q4-142-30-154Q-48-158-60-168L-50-173L-64-184Q-50-188-46-198Z',
      'fur',
    ],
    ['M-70-240H-30Q-42-210-34-186L-70-170Z', 'shade'],
    ['M-70-176Q-30-190-8-176Q14-166 40-176Q60-182 90-176V-130H-70Z', 'pale'],
    [oval(-12, -173, 9, 5), '#ff8f8f88'],
    [oval(76, -180, 9, 7.5), INK],
    ['M30-168Q44-158 62-165Q44-153 29-165Z', INK],
  ],
  ...EYES.flatMap(([x, y, across, down], at) => [
    [
      `eye-${at}`,
      'eyes',
      [oval(x, y, across - 1, down - 1), INK],
      [oval(x + 2, y - 4, 3.4) + oval(x - 2, y + 5, 1.6), '#fff'],
    ],
    [`clip-${at}`, 'eyes'],
    [`lid-${at}`, 'lids', [`M${x - 16} ${y - 46}h32v27q-16 10-32 0Z`, 'fur']],
  ]),
  ...arm('near', 'coat', -14, -80),
  [
    'sparkle',
    'sparkle',
    [
      [-92, 0, 88, 34]
        .map((x, at) => `M${x} ${[-190, -310, -240, -60][at]}q2 14 14 16q-12 2-14 16q-2-14-14-16q12-2 14-16Z`)
        .join(''),
      '#ffe9a0',
    ],
  ],
]

const pictures = []

function paint(name, [[outline, color], ...marks], palette) {
  const shape = new Path2D(outline)
  const [left, top, right, bottom] = shape
    .computeTightBounds()
    .map((edge, at) => Math.round(edge) + (at < 2 ? -3 : 3))
  const canvas = createCanvas((right - left) * RESOLUTION, (bottom - top) * RESOLUTION)
  const context = canvas.getContext('2d')
  context.scale(RESOLUTION, RESOLUTION)
  context.translate(-left, -top)
  Object.assign(context, { strokeStyle: INK, lineWidth: 4.5, lineJoin: 'round' })
  if (name !== 'sparkle') context.stroke(shape)
  context.fillStyle = palette[color] ?? color
  context.fill(shape)
  context.clip(shape)
  for (const [path, fill] of marks) {
    context.fillStyle = palette[fill] ?? fill
    context.fill(new Path2D(path))
  }
  pictures.push({ name, canvas, width: canvas.width, height: canvas.height })
  return { left, top, width: right - left, height: bottom - top }
}

/** A grid over a picture. Each vertex is weighted to the two bones nearest to it. */
function meshOf({ left, top, width, height }, names) {
  const [columns, rows] = [Math.ceil(width / 18), Math.ceil(height / 18)]
  const [uvs, vertices, triangles] = [[], [], []]
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [x, y] = [left + (width * column) / columns, top + (height * row) / rows]
      const pulls = names
        .map(bone)
        .map((each) => ({ each, pull: Math.hypot(x - each.middle[0], y - each.middle[1]) ** -4 }))
      const two = pulls.toSorted((a, b) => b.pull - a.pull).slice(0, 2)
      const share = round(two[0].pull / (two[0].pull + two[1].pull))
      uvs.push(+(column / columns).toFixed(4), +(row / rows).toFixed(4))
      vertices.push(
        2,
        ...two.flatMap(({ each }, at) => [
          each.index,
          ...Object.values(within(each, x, y)),
          at ? round(1 - share) : share,
        ]),
      )
      const at = row * (columns + 1) + column
      if (row && column) triangles.push(at, at - 1, at - columns - 2, at, at - columns - 2, at - columns - 1)
    }
  }
  return { type: 'mesh', uvs, triangles, vertices, width, height }
}

const skins = Object.fromEntries(['default', ...Object.keys(SKINS)].map((name) => [name, {}]))
const slots = PARTS.map(([name, owner, ...shapes]) => {
  const bends = Array.isArray(owner)
  const isDressed = shapes.some(([, color]) => color in SKINS.red)
  for (const skin of isDressed ? Object.keys(SKINS) : ['default']) {
    const path = isDressed ? `${skin}/${name}` : name
    let attachment
    if (name.startsWith('clip')) {
      const [x, y, across, down] = EYES[name.at(-1)]
      const corners = Array.from({ length: 12 }, (_, at) =>
        within(
          bone(owner),
          x + Math.cos((at * TAU) / 12) * (across + 3),
          y + Math.sin((at * TAU) / 12) * (down + 3),
        ),
      )
      attachment = {
        type: 'clipping',
        end: `lid-${name.at(-1)}`,
        vertexCount: 12,
        vertices: corners.flatMap(Object.values),
      }
    } else {
      const box = paint(path, shapes, SKINS[skin] ?? {})
      const { left, top, width, height } = box
      if (!bends) {
        const rotation = round(-degrees(bone(owner).angle))
        attachment = {
          path,
          ...within(bone(owner), left + width / 2, top + height / 2),
          rotation,
          width,
          height,
        }
      } else if (isDressed && skin !== 'red')
        attachment = { type: 'linkedmesh', path, skin: 'red', parent: name, width, height }
      else attachment = { path, ...meshOf(box, owner) }
    }
    skins[skin][name] = { [name]: attachment }
  }
  return {
    name,
    bone: bends ? owner[0] : owner,
    ...(/^(clip|lid|sparkle)/.test(name) ? {} : { attachment: name }),
    // The scarf is drawn in greys, and gets both of its colours from the tint.
    ...(/scarf|collar/.test(name) && { color: 'ffcf4aff', dark: '401418' }),
    ...(name === 'sparkle' && { blend: 'additive' }),
  }
})

const timeOf = (frame) => +(frame / FPS).toFixed(4)

/** Keys every frame of functions of the share that has been played. A pair is a move, and a number a turn. */
function keyed(frames, motions, rest) {
  const keys = (motion) =>
    Array.from({ length: frames + 1 }, (_, frame) => [timeOf(frame), motion(frame / frames)])
  const bones = Object.entries(motions).map(([name, motion]) => [
    name,
    Array.isArray(motion(0))
      ? { translate: keys(motion).map(([time, [x, y]]) => ({ time, x: round(x), y: round(y) })) }
      : { rotate: keys(motion).map(([time, value]) => ({ time, value: round(value) })) },
  ])
  return { bones: Object.fromEntries(bones), ...rest }
}
const wave =
  (size, lag = 0, middle = 0, times = 1) =>
  (share) =>
    middle + Math.sin((share * times - lag) * TAU) * size
const ripple = (name, count, size, middle, times) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [
      `${name}-${at + 1}`,
      wave(size, at * 0.14, at ? middle / 3 : middle, times),
    ]),
  )
const hump = (share, from, to) =>
  share > from && share < to ? Math.sin(((share - from) / (to - from)) * Math.PI) : 0
/** On the ground it goes back at an even pace, so that it does not slide. */
const stride = (lag) => (share) => {
  const phase = (share + lag) % 1
  return phase < 0.5 ? [30 - phase * 120, 0] : [-30 * Math.cos((phase - 0.5) * TAU), hump(phase, 0.5, 1) * 20]
}
const leap = (share) => hump(share, 0.2, 0.8) * 110
const shown = (...names) => Object.fromEntries(names.map((name) => [name, { attachment: [{ name }] }]))
const flash = {
  rgba2: [
    [0, 'ffcf4aff', '401418'],
    [0.4, 'ffffffff', 'ff5090'],
    [0.8, 'ffcf4aff', '401418'],
  ].map(([time, light, dark]) => ({ time, light, dark })),
}

const animations = {
  idle: keyed(60, {
    hip: (share) => [0, wave(2, 0, -1)(share)],
    torso: wave(1.2, 0.1),
    head: wave(2, 0.25),
    'arm-near': wave(4, 0.2),
    'arm-far': wave(3, 0.3),
    ...ripple('tail', 4, 5, 0, 1),
    ...ripple('scarf', 3, 6, 38, 2),
  }),
  walk: keyed(
    18,
    {
      hip: (share) => [0, wave(3.5, 0.3, -5, 2)(share)],
      torso: wave(2, 0.1, -6, 2),
      head: wave(2.5, 0.3, 4, 2),
      'foot-near': stride(0),
      'foot-far': stride(0.5),
      'arm-near': wave(34, 0.25),
      'forearm-near': wave(16, 0.35, 26),
      'arm-far': wave(7, 0.75, 8),
      ...ripple('tail', 4, 7, 14, 1),
      ...ripple('scarf', 3, 11, 8, 2),
    },
    {
      events: [
        { name: 'step', int: -10 },
        { time: timeOf(9), name: 'step', int: 12 },
      ],
    },
  ),
  jump: keyed(
    27,
    {
      hip: (share) => [0, leap(share) - (hump(share, 0, 0.24) + hump(share, 0.76, 1)) * 20],
      'foot-near': (share) => [hump(share, 0.2, 0.8) * -16, leap(share) * 1.14],
      'foot-far': (share) => [hump(share, 0.2, 0.8) * 18, leap(share) * 1.22],
      head: (share) => hump(share, 0.15, 0.7) * 14,
      'arm-near': (share) => hump(share, 0.1, 0.9) * -110,
      'arm-far': (share) => hump(share, 0.1, 0.9) * 30,
      sparkle: (share) => share * 50 - 25,
    },
    {
      slots: {
        scarf: flash,
        collar: flash,
        sparkle: {
          ...shown('sparkle').sparkle,
          alpha: [
            { time: 0.2, value: 0 },
            { time: 0.45, value: 1 },
            { time: 0.8, value: 0 },
          ],
        },
      },
      events: [{ time: timeOf(22), name: 'land' }],
    },
  ),
  wave: keyed(36, {
    'arm-far': wave(10, 0, 14, 2),
    'forearm-far': wave(24, 0.1, 4, 2),
    'arm-near': wave(6, 0, -40, 2),
    torso: wave(2, 0, 4, 2),
    head: wave(4, 0.1, 9, 2),
  }),
  blink: keyed(
    8,
    { lids: (share) => [0, hump(share, 0, 1) * -23] },
    { slots: shown('clip-0', 'lid-0', 'clip-1', 'lid-1') },
  ),
}

const springs = { grip: 0.9, 'ear-far': 0.4, 'ear-near': 0.4, 'tail-2': 0.3, 'tail-3': 0.3, 'tail-4': 0.3 }
const skeleton = {
  skeleton: { spine: '4.2.00', x: -146, y: 0, width: 230, height: 287 },
  bones: BONES.map(({ name, parent, x, y, angle, length }) => ({
    name,
    ...(parent && {
      parent,
      ...within(bone(parent), x, y),
      rotation: round(degrees(angle - bone(parent).angle)),
    }),
    length: round(length),
  })),
  slots,
  ik: ['far', 'near'].map((side, order) => ({
    name: `leg-${side}`,
    order,
    bones: [`thigh-${side}`, `shin-${side}`],
    target: `foot-${side}`,
    bendPositive: false,
  })),
  physics: Object.entries(springs).map(([name, inertia], at) => ({
    name,
    order: at + 2,
    bone: name,
    rotate: 1,
    inertia: inertia / 2,
    strength: 120,
    damping: 0.88,
  })),
  skins: Object.entries(skins).map(([name, attachments]) => ({ name, attachments })),
  events: { step: {}, land: {} },
  animations,
}

const packer = new MaxRectsPacker(1024, 2048, 4, { smart: true, pot: false, border: 2 })
packer.addArray(pictures)
const [{ width, height, rects }] = packer.bins
const page = createCanvas(width, height)
for (const { canvas, x, y } of rects) page.getContext('2d').drawImage(canvas, x, y)
const regions = rects.map((rect) => `${rect.name}\nbounds:${rect.x},${rect.y},${rect.width},${rect.height}\n`)
const save = (name, content) => writeFileSync(new URL(name, import.meta.url), content)
save('fox.png', page.encodeSync('png'))
save(
  'fox.atlas',
  `fox.png\nsize:${width},${height}\nfilter:Linear,Linear\nscale:${RESOLUTION}\n${regions.join('')}`,
)
save('fox.json', `${JSON.stringify(skeleton)}\n`)
