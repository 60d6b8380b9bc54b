import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as spine from 'kata2d/spine'
import { expect, test } from 'vitest'
import { FOX } from '../spine/fuzz.js'
import { ATLAS, PNG, square, TOY, urlOf } from '../spine/kit.js'
import { corpus } from '../support/corpus.js'
import { expectOnePicture } from './back-ends.js'
import { useTab } from './page.js'
import { colorAt, difference } from './pictures.js'

const tab = useTab()

const argumentsOf = ({ skeleton, atlas, image }) => [
  urlOf(skeleton),
  { atlas: urlOf(atlas), image: urlOf(image, 'image/png') },
]

/** Each of `cast` is the index of a file, a `Transform`, a `Skeleton`, and perhaps an animation for track 1. */
function stage(k, { files, cast }) {
  const { OnBone, playAnimation, Skeleton, skeleton, skeletons } = globalThis.spineEntry
  const assets = files.map((each) => skeleton(...each))
  function setup(world) {
    for (const [file, place, fields, over] of cast) {
      const entity = world.spawn(k.Transform(place), Skeleton({ data: assets[file], ...fields }))
      if (!over) continue
      playAnimation(world, entity, over, { track: 1, mixTicks: 0 })
      world.add(
        entity,
        k.Visibility({ alpha: 0.9 }),
        k.children([OnBone({ bone: 'grip' }), k.Box({ width: 50, height: 14 })]),
      )
    }
  }
  return k.game({
    start: k.scene('stage', { assets, setup }),
    width: 400,
    height: 300,
    background: 0x808080,
    use: [skeletons],
  })
}

async function compared(name, files, cast) {
  globalThis.spineEntry = spine
  await tab.open()
  await tab.page.evaluate(
    `import('/systems/spine/index.ts').then((entry) => void (globalThis.spineEntry = entry))`,
  )
  return expectOnePicture(tab, name, stage, { files: files.map(argumentsOf), cast })
}

const BLENDS = ['normal', 'additive', 'multiply', 'screen']
const swatches = {
  ...TOY,
  slots: BLENDS.map((blend) => ({
    name: blend,
    bone: 'root',
    attachment: 'a',
    blend,
    color: '80ffffff',
    dark: '004020',
  })),
  skins: [
    {
      name: 'default',
      attachments: Object.fromEntries(
        BLENDS.map((blend, at) => [blend, { a: { ...square('red', 20), x: at * 20 } }]),
      ),
    },
  ],
  animations: {},
}

test('WebGL2 and Node draw meshes, clips, tints, blends and what is on a bone alike', async () => {
  const { webgl, node } = await compared(
    'spine',
    [FOX, { skeleton: JSON.stringify(swatches), atlas: ATLAS, image: PNG }],
    [
      [0, { x: 130, y: 290 }, { skin: 'red', animation: 'walk' }, 'blink'],
      [1, { x: 310, y: 20 }, {}],
      [
        0,
        { x: 310, y: 280, scaleX: -0.5, scaleY: 0.5, rotation: -0.2 },
        { skin: 'dusk', animation: 'jump', speed: 3 },
      ],
      [0, { x: 250, y: 90, scaleX: 0.2, scaleY: 0.2 }, { skin: 'arctic', tint: 0xffc0c0 }],
    ],
  )
  expect(difference(webgl, node, 20).worst).toBeLessThan(6)
  expect(BLENDS.map((_, at) => colorAt(webgl, 310 + at * 20, 20))).toEqual([
    0x804020, 0xffc0a0, 0x402010, 0xc0a090,
  ])
})

test('a hundred skeletons in three skins, with additive slots, are one draw call', async () => {
  const skins = ['red', 'arctic', 'dusk']
  const cast = Array.from({ length: 100 }, (_, i) => [
    0,
    { x: (i % 10) * 40 + 20, y: Math.floor(i / 10) * 30 + 30, scaleX: 0.1, scaleY: 0.1 },
    { skin: skins[i % 3], animation: i % 2 ? 'walk' : 'jump', speed: 3 },
  ])
  await compared('spine-crowd', [FOX], cast)
  const calls = await tab.run((kit) => {
    const { prototype } = WebGL2RenderingContext
    const { drawElements } = prototype
    const counts = []
    kit.replace(prototype, 'drawElements', function (...given) {
      counts.push(given[1])
      drawElements.apply(this, given)
    })
    kit.pixels()
    return counts.filter((count) => count > 6)
  })
  expect(calls).toHaveLength(1)
})

test.skipIf(!corpus)('plain and premultiplied atlases of a real export give one picture', async () => {
  const read = (path) => readFileSync(join(corpus, 'spine', path))
  const filesOf = (skeleton, stem) => ({
    skeleton: read(skeleton),
    atlas: read(`${stem}.atlas`),
    image: read(`${stem}.png`),
  })
  const pictures = []
  for (const stem of ['spineboy', 'spineboy-pma']) {
    const { webgl } = await compared(
      stem,
      [filesOf('spineboy/spineboy-pro.skel', `spineboy/${stem}`), filesOf('coin/coin-pro.skel', 'coin/coin')],
      [
        [0, { x: 90, y: 280, scaleX: 0.3, scaleY: 0.3 }, { animation: 'hoverboard' }],
        [0, { x: 330, y: 280, scaleX: 0.25, scaleY: 0.25 }, { animation: 'portal', speed: 12 }],
        [1, { x: 220, y: 50, scaleX: 0.3, scaleY: 0.3 }, { animation: 'animation', speed: 3 }],
      ],
    )
    pictures.push(webgl)
  }
  expect(difference(...pictures, 4).worst).toBeLessThan(3)
})
