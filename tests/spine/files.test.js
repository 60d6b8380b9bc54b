// SPINE_FUZZ=20000 runs the fuzzing at length.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Skeleton, skeleton } from 'kata2d/spine'
import { describe, expect, test } from 'vitest'
import { folderOf } from '../support/files.js'
import { extentOf } from '../support/pixels.js'
import { expectLoadsOrRefuses, FOX } from './fuzz.js'
import { ATLAS, binaryToy, PNG, RED, staged, toy, TOY } from './kit.js'

const urlIn = (folder, path) => pathToFileURL(join(folder, path)).href
const TEXT = JSON.stringify(TOY)
const ROUNDS = Number(process.env.SPINE_FUZZ ?? 120)

async function handOf(data) {
  const { player } = await staged({ animation: 'walk' }, data)
  await player.step(10)
  return extentOf(await player.screenshot(), RED)
}
const HAND = { x: 65, y: 55, width: 10, height: 10 }

describe('a skeleton loads', () => {
  test.each([
    ['toy.json', 'toy.atlas', TEXT],
    ['toy.skel', 'toy.atlas', binaryToy()],
    ['toy-pro.skel.bytes', 'toy.atlas', binaryToy('4.2-from-4.1')],
    ['my toy.json', 'my toy.atlas.txt', `\ufeff${JSON.stringify(TOY, null, 2).replaceAll('\n', '\r\n')}`],
  ])('as %s beside %s', async (name, atlas, content) => {
    const folder = folderOf({ [name]: content, [atlas]: ATLAS, 'toy.png': PNG })
    expect(await handOf(skeleton(urlIn(folder, name)))).toEqual(HAND)
  })

  test('with an atlas and an image that are elsewhere', async () => {
    const folder = folderOf({
      'a/1.json': TEXT,
      'b/2.atlas': ATLAS,
      'b/toy.png': PNG,
      'c/2.atlas': ATLAS,
      'd/3.png': PNG,
    })
    const [url, beside, apart, image] = ['a/1.json', 'b/2.atlas', 'c/2.atlas', 'd/3.png'].map((path) =>
      urlIn(folder, path),
    )
    expect(await handOf(skeleton(url, { atlas: beside }))).toEqual(HAND)
    expect(await handOf(skeleton(url, { atlas: apart, image }))).toEqual(HAND)
    await expect(staged({}, skeleton(url))).rejects.toThrow(/a\/1\.atlas'.*needed by '.*1\.json'/)
  })

  test('and tells the game what it holds', async () => {
    const { world, data, entity } = await staged()
    expect(world.get(entity, Skeleton).data).toBe(data)
    expect(world.data(data)).toMatchObject({
      version: '4.2.43',
      bones: ['root', 'arm', 'top'],
      slots: ['hand', 'hat'],
      skins: ['default', 'capped', 'cold'],
    })
    expect(world.data(data).animations.get('walk')).toMatchObject({
      durationMs: 1000,
      events: [{ timeMs: 0 }, { name: 'step' }],
    })
  })
})

const withHand = (hand) => ({ ...TOY, skins: [{ name: 'default', attachments: { hand: { hand } } }] })
const mesh = {
  type: 'mesh',
  path: 'red',
  uvs: [0, 0, 1, 0, 1, 1],
  triangles: [0, 1, 2],
  vertices: [0, 0, 9, 0, 9, 9],
}
const backward = [
  { slot: 'hat', offset: -1 },
  { slot: 'hand', offset: 1 },
]
const bigMesh = { ...mesh, uvs: Array(20_000).fill(0), vertices: Array(20_000).fill(0) }
const manyKeys = {
  attachments: {
    default: { hand: { hand: { deform: Array.from({ length: 2000 }, () => ({ vertices: [1] })) } } },
  },
}

test.each([
  [
    'newer JSON',
    { ...TOY, skeleton: { spine: '4.3.39-beta' } },
    'exported by Spine 4.3.39-beta, and kata2d/spine reads Spine 4.2.',
  ],
  ['an older binary', binaryToy('4.1.24'), 'exported by Spine 4.1.24, and kata2d/spine reads Spine 4.2.'],
  [
    'a binary of 3.8',
    Buffer.from('\x1cAAAAAAAAAAAAAAAAAAAAAAAAAAA\x073.8.99....'),
    'exported by Spine 3.8.99',
  ],
  ['an empty file', ' ', 'it is empty'],
  ['an image', PNG, 'it is not a Spine skeleton'],
  ['an atlas', `${ATLAS}\n`, 'it is not a Spine skeleton'],
  ['other JSON', { frames: {} }, 'it is not a Spine skeleton'],
  ['half of the JSON', TEXT.slice(0, 400), 'it is not valid JSON'],
  ['a picture that the atlas lacks', withHand({ path: 'redd' }), "it shows 'redd', which its atlas lacks"],
  [
    'a triangle with no corner',
    withHand({ ...mesh, triangles: [0, 1, 3] }),
    "the vertices of 'hand' do not add up",
  ],
  [
    'a vertex with a billion bones',
    withHand({ ...mesh, vertices: [1e9, 0] }),
    "the vertices of 'hand' do not add up",
  ],
  [
    'a sequence with a billion digits',
    withHand({ path: 'f', sequence: { count: 2, digits: 1e9 } }),
    'sequence',
  ],
  [
    'a draw order that goes backward',
    { ...TOY, animations: { a: { drawOrder: [{ offsets: backward }] } } },
    'damaged',
  ],
  [
    'a bone whose place is text',
    { ...TOY, bones: [...TOY.bones, { name: 'b', parent: 'root', x: 'far' }] },
    "the x of bone 'b'",
  ],
  [
    'too many bones',
    { ...TOY, bones: Array.from({ length: 4097 }, () => ({ name: 'b' })) },
    'more than 4096',
  ],
  [
    'keys that unpack to too much',
    { ...withHand(bigMesh), animations: { manyKeys } },
    'more than 33554432 numbers',
  ],
])('%s is refused, by name and with the cause', async (_, content, cause) => {
  const { message } = await staged({}, toy(content)).catch((error) => error)
  expect(message).toMatch(/^Could not load 'toy.json': /)
  expect(message).toContain(cause)
})

test('a file over the limit is refused', async () => {
  const folder = folderOf({ 'big.skel': Buffer.alloc((32 << 20) + 1) })
  await expect(staged({}, skeleton(urlIn(folder, 'big.skel')))).rejects.toThrow(/big\.skel.*over 32 MB/)
})

test('a damaged atlas is blamed, and not the skeleton', async () => {
  await expect(staged({}, toy(TOY, ATLAS.slice(0, -6)))).rejects.toThrow(
    /^Could not load 'toy.atlas'.*needed by 'toy.json'/,
  )
})

test('a binary is refused wherever it is cut short', async () => {
  const bytes = binaryToy()
  for (let length = 15; length < bytes.length; length += 3)
    await expect(staged({}, toy(bytes.subarray(0, length)))).rejects.toThrow("'toy.json': it is cut short")
})

test.each([
  ['JSON', { skeleton: TEXT, atlas: ATLAS, image: PNG }, ROUNDS],
  ['binary', { skeleton: binaryToy(), atlas: ATLAS, image: PNG }, ROUNDS],
  ['fox', FOX, ROUNDS / 8],
])('a damaged %s skeleton plays, or is refused clearly', { timeout: 3_000_000 }, async (_, files, rounds) => {
  expect(await expectLoadsOrRefuses(files, rounds)).toEqual({ played: true, refused: true })
})
