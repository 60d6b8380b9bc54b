// Sprites between skeletons share their draw call, and look as they do in passes of their own.
import * as extend from 'kata2d/extend'
import * as spine from 'kata2d/spine'
import { expect, test } from 'vitest'
import { FOX } from '../spine/fuzz.js'
import { PNG, square, TOY, urlOf } from '../spine/kit.js'
import { expectOnePicture } from './back-ends.js'
import { useTab } from './page.js'
import { colorAt, difference, imageUrl, save, solidUrl } from './pictures.js'

const tab = useTab()

const png = (bytes) => urlOf(bytes, 'image/png')
const pageOf = (name, region, x) => `${name}.png\nsize:128,16\n${region}\nbounds:${x},3,10,10\n`
const twoPages = {
  ...TOY,
  skins: [
    {
      name: 'default',
      attachments: { hand: { hand: square('red', 120) }, hat: { hat: square('blue', 80) } },
    },
  ],
  animations: { walk: TOY.animations.walk },
}

const ART = {
  fox: [urlOf(FOX.skeleton), { atlas: urlOf(FOX.atlas), image: png(FOX.image) }],
  toy: [
    urlOf(JSON.stringify(twoPages)),
    { atlas: urlOf(`${pageOf('one', 'red', 3)}\n${pageOf('two', 'blue', 35)}`), image: [png(PNG), png(PNG)] },
  ],
  // Its frames differ sharply, so that a sample outside one shows.
  badges: imageUrl(128, 64, (context) => {
    for (const [at, fillStyle] of ['#ff0', '#f0f'].entries())
      Object.assign(context, { fillStyle }).fillRect(at * 64, 0, 64, 64)
    context.fillStyle = '#004'
    for (let x = 8; x < 120; x += 6) context.fillRect(x, 16, 2, 32)
  }),
  pixels: imageUrl(4, 4, (context) => [0, 2].forEach((at) => context.fillRect(at, at, 2, 2))),
  tilted: solidUrl('#f080c0'),
  others: Array.from({ length: 20 }, (_, at) => solidUrl(`hsl(${at * 18} 90% 50%)`)),
}

/**
 * A crowd of skeletons that drift, each followed by what the source `company` returns. The source `wrap` is given their
 * parent. If it is `apart`, something that draws nothing follows each skeleton, so that the quads keep their own passes.
 */
function crowd(k, { art, count, company, wrap = '() => {}', apart }) {
  const { Skeleton, skeleton, skeletons, drawable } = globalThis.entries
  const nothing = () => ({
    drawGl() {},
    draw2d() {},
    bounds: () => ({ x: 100, y: 100, width: 0, height: 0 }),
  })
  const Wedge = drawable(k.component('Wedge', {}), {
    paint: (brush) => brush.geometry({ row: brush.row, drawerOf: nothing }),
    shape: () => ({ x: 0, y: 0, width: 0, height: 0 }),
  })
  const rigs = [skeleton(...art.fox), skeleton(...art.toy)]
  const sheets = {
    badges: k.sheet(art.badges, { frameWidth: 64, frameHeight: 64 }),
    pixels: k.sheet(art.pixels, { smooth: false }),
    bumpy: k.withNormalMap(k.sheet(art.others[0]), art.tilted),
    font: k.bakedFont('bold 12px "Liberation Sans"'),
  }
  const others = (company.includes('others') ? art.others : []).map((url) => k.sheet(url))
  const [companyOf, wrapped] = [company, wrap].map((source) => new Function(`return ${source}`)())
  const drift = k.system('drift', (world) =>
    world.each([k.Transform, k.not(k.Parent)], (at) => (at.x += 1.3)),
  )
  function setup(world) {
    const members = Array.from({ length: count }, (_, i) => {
      const [x, y] = [(i % 10) * 38 - 175, Math.floor(i / 10) * 28 - 115]
      const fields = i % 7 ? { data: rigs[1] } : { data: rigs[0], skin: i % 2 ? 'red' : 'dusk' }
      return [
        [
          k.Transform({ x, y, scaleX: 0.14, scaleY: 0.14 }),
          Skeleton({ ...fields, animation: 'walk', speed: 3 }),
        ],
        ...(apart ? [[k.Transform({ x, y }), Wedge]] : []),
        ...companyOf(k, i, { ...sheets, others }).map(([place, ...parts]) => [
          k.Transform({ ...place, x: x + (place.x ?? 0), y: y + (place.y ?? 0) }),
          ...parts,
        ]),
      ]
    })
    wrapped(k, world, world.spawn(k.Transform({ x: 200, y: 150 }), k.children(...members.flat())))
  }
  const assets = [...rigs, ...Object.values(sheets), ...others]
  return k.game({
    start: k.scene('crowd', { assets, setup, systems: [drift] }),
    width: 400,
    height: 300,
    background: 0x607080,
    use: [skeletons, k.lighting],
  })
}

/** One of every kind of quad, over each ten skeletons. */
const mixed = (k, i, { badges, pixels, font }) => {
  const small = { scaleX: 0.3, scaleY: 0.3 }
  const system = '11px "Liberation Sans"'
  return [
    [
      [{ ...small, x: 8 }, k.Sprite({ sheet: badges, frame: i % 20 ? 1 : 0, tint: 0x80ffff })],
      [{ ...small, rotation: i + 0.4 }, k.Sprite({ sheet: badges, fill: 0x00ff00, fillAmount: 0.5 })],
      [{ scaleX: 0.1, scaleY: 0.1, y: -9 }, k.Sprite({ sheet: badges, blend: 'add', flipX: true })],
      [{ scaleX: 3, scaleY: 3 }, k.Sprite({ sheet: pixels })],
      [{ y: -14 }, k.Box({ width: 24, height: 4, color: 0x40ff40 })],
      [{ scaleY: 0.4 }, k.Circle({ radius: 12, color: 0, alpha: 0.5 })],
      [{}, k.Line({ toX: 20, toY: -15, thickness: 2 })],
      [{ y: -8 }, k.Text({ text: `${i}`, font })],
      [
        { y: -8, rotation: i > 50 ? 0.3 : 0 },
        k.Text({ text: `No ${i}`, font: system, outline: i > 50 ? 1 : 0 }),
      ],
      [{ y: -8 }, k.Text({ text: `Fox ${i}`, font: system, color: 0xffe080 })],
    ][i % 10],
  ]
}

const named = (k, i) => [[{ y: -8 }, k.Text({ text: `Fox ${i}`, font: '11px "Liberation Sans"' })]]

const argumentOf = (count, company, wrap) => ({
  art: ART,
  count,
  company: `${company}`,
  wrap: wrap && `${wrap}`,
})

async function open() {
  globalThis.entries = { ...spine, ...extend }
  await tab.open({ width: 400, height: 300 })
  await tab.page.evaluate(
    `Promise.all([import('/systems/spine/index.ts'), import('/src/extend/index.ts')])
      .then((all) => void (globalThis.entries = Object.assign({}, ...all)))`,
  )
}

/** The picture halfway between two ticks, and how many draw calls made it. */
async function shown() {
  const calls = await tab.run((kit) => {
    kit.step(2)
    const made = kit.spy(WebGL2RenderingContext.prototype, ['drawElements', 'drawArrays'])
    kit.frame(1000 / 60)
    return made.length
  })
  return { calls, picture: await tab.pixels() }
}

/** Draws a crowd joined and apart, and then again after each of `changes`. */
async function compared(name, argument, changes = []) {
  await open()
  const results = []
  for (const apart of [false, true]) {
    await tab.mount(crowd, { ...argument, apart })
    const steps = [await shown()]
    for (const change of changes) {
      await tab.run(change)
      steps.push(await shown())
    }
    results.push(steps)
    await tab.run((kit) => kit.reset())
  }
  const [joined, apart] = results
  joined.forEach(({ picture }, step) => {
    save(`spine-${name}-${step}`, picture)
    save(`spine-${name}-${step}-apart`, apart[step].picture)
    expect(difference(picture, apart[step].picture, 2).worst, `step ${step}`).toBeLessThan(2)
  })
  return {
    calls: joined.at(-1).calls,
    callsAtFirst: joined[0].calls,
    apart: apart.at(-1).calls,
    picture: joined.at(-1).picture,
  }
}

/** The quads after the last skeleton are a pass of their own. */
const AFTER = 1

test('a hundred skeletons on three pages, among a hundred sprites, shapes and labels, are one draw call', async () => {
  const { calls, apart } = await compared('mixed', argumentOf(100, mixed))
  expect([calls, apart]).toEqual([1 + AFTER, 199 + AFTER])
})

test('Node draws them alike, and so does a context that was lost', async () => {
  await open()
  const { webgl, node } = await expectOnePicture(tab, 'spine-mixed', crowd, argumentOf(20, mixed))
  expect(difference(webgl, node, 20).mean).toBeLessThan(1)
})

test('a hundred different labels are in that call, as they change, move in the order and are zoomed', async () => {
  const changes = [
    ({ Text, step }) => {
      for (let round = 0; round < 6; round++) {
        window.app.world.each([Text], (label) => (label.text = `${round}:${label.text.slice(-2)}`))
        step()
      }
    },
    ({ Text, Transform }) =>
      window.app.world.each([Transform, Text], (at, label) => (at.z = label.text.at(-1) === '4' ? 1 : 0)),
    () => void (window.app.world.camera.zoom = 1.7),
  ]
  const { calls } = await compared('labels', argumentOf(100, named), changes)
  expect(calls).toBe(1 + AFTER)
})

test('labels that overflow their atlas are drawn apart, and come back once there is room', async () => {
  const huge = (k, i) => [[{}, k.Text({ text: `${i}`, font: '320px "Liberation Sans"', alpha: 0.3 })]]
  const shrink = ({ Text }) => window.app.world.each([Text], (label) => (label.size = 12))
  const { calls, callsAtFirst } = await compared('overflow', argumentOf(20, huge), [shrink])
  expect(callsAtFirst).toBeGreaterThan(5)
  expect(calls).toBe(1 + AFTER)
})

test('they share a call under a mask, a material, a clip and a light, and in a view', async () => {
  const wrap = (k, world, all) => {
    const entity = world.spawn(k.Transform({ x: 200, y: 40 }), k.Circle({ radius: 150 }))
    world.add(
      all,
      k.Mask({ entity }),
      k.Outline({ width: 2, color: 0xff0000 }),
      k.ClipArea({ width: 400, height: 270 }),
    )
    world.local(k.Ambient).color = 0x8080a0
    world.spawn(k.Transform({ x: 150, y: 50 }), k.Light({ radius: 150 }))
    world.spawn(
      k.Transform({ x: 200, y: 200 }),
      k.View({ width: 300, height: 150, x: 150, y: 50, zoom: 1.5 }),
    )
  }
  const { calls, apart } = await compared('wrapped', argumentOf(20, mixed, wrap))
  // Twenty skeletons and the nineteen runs between them become one, in the main picture and in the view.
  expect(apart - calls).toBe(38 * 2)
})

test('what cannot share the call keeps its place in the order', async () => {
  const company = (k, i, { badges, bumpy }) =>
    [
      [[{ scaleX: 0.5, scaleY: 0.5 }, k.Sprite({ sheet: badges, blend: 'multiply' })]],
      [[{ scaleX: 4, scaleY: 4 }, k.Sprite({ sheet: bumpy })]],
      Array.from({ length: 300 }, (_, at) => [{ x: at % 20, y: at / 10 }, k.Box({ width: 1, height: 1 })]),
      [[{}, k.Text({ text: 'Far too long for an atlas. '.repeat(12), font: '14px "Liberation Sans"' })]],
      [[{}, k.Box({ width: 60, height: 20, color: 0xff0000 }), k.ClipArea({ width: 30, height: 10 })]],
    ][i - 1] ?? [[{}, k.Box({ width: 60, height: 9, color: 0x2020ff })]]
  const light = (k, world) => world.spawn(k.Transform({ x: 80, y: 10 }), k.Light({ radius: 150 }))
  const { calls, apart } = await compared('unjoined', argumentOf(8, company, light))
  expect(calls).toBeLessThan(apart)
})

test('more images than a call takes make as few calls as they can', async () => {
  const company = (k, i, { others }) => [[{ y: 5 }, k.Sprite({ sheet: others[i] })]]
  const { calls, picture } = await compared('sheets', argumentOf(20, company))
  expect(calls).toBe(2 + AFTER)
  expect(colorAt(picture, 28, 40)).toBe(0xf20d0d)
})
