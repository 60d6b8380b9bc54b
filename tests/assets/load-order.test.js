// The files of one asset are fetched side by side, and the order in which they arrive changes nothing.
import { atlas, bitmapFont, tiledMap } from 'kata2d'
import { describe, expect, test } from 'vitest'
import { Loader } from '../../src/assets/loader.js'
import { tag, tmx } from '../support/tiled.js'

/** Answers all that has been asked for in one round, first to last or last to first, and lists the rounds. */
async function load(assets, files, { backward = false, missing = [] } = {}) {
  const asked = []
  const fetch = (make) => (url) =>
    new Promise((resolve, reject) => {
      asked.push({
        url,
        answer: () => (missing.includes(url) ? reject(new Error('gone')) : resolve(make(url))),
      })
    })
  const loader = new Loader(
    { bytes: fetch((url) => Buffer.from(files[url])), image: fetch(() => ({ width: 10, height: 10 })) },
    true,
  )
  const results = Promise.all(assets.map((asset) => loader.load(asset).catch(({ message }) => message)))
  const rounds = []
  while (asked.length) {
    const round = asked.splice(0)
    rounds.push(round.map(({ url }) => url).toSorted())
    for (const { answer } of backward ? round.toReversed() : round) {
      answer()
      await new Promise(setImmediate)
    }
  }
  return { rounds, results: await results }
}

const picture = (source) => tag('image', { source })
const set = (...content) => tag('tileset', { tilewidth: 10, tileheight: 10 }, ...content)
const template = (source) =>
  tag('template', {}, tag('tileset', { firstgid: 1, source }), tag('object', { gid: 1 }))
const page = (name, links) =>
  JSON.stringify({
    frames: { [name]: { frame: { x: 0, y: 0, w: 4, h: 4 } } },
    meta: { image: `${name}.png`, related_multi_packs: links },
  })

const FILES = {
  'map.tmx': tmx(
    {},
    tag('tileset', { firstgid: 1, source: 'one.tsx' }),
    tag('tileset', { firstgid: 2, source: 'two.tsx' }),
    tag('imagelayer', {}, picture('sky.png')),
    tag('objectgroup', {}, tag('object', { template: 'a.tx' })),
    tag(
      'group',
      {},
      tag('imagelayer', {}, picture('sea.png')),
      tag('objectgroup', {}, tag('object', { template: 'b.tx' })),
    ),
  ),
  'one.tsx': set(tag('tile', { id: 0 }, picture('tiles.png'))),
  'two.tsx': set(tag('tile', { id: 0 }, picture('tiles.png'))),
  'a.tx': template('a.tsx'),
  'b.tx': template('b.tsx'),
  'a.tsx': set(picture('a.png')),
  'b.tsx': set(picture('b.png')),
  'p.json': page('p', ['q.json', 'r.json']),
  'q.json': page('q', ['p.json', 'r.json']),
  'r.json': page('r', ['p.json', 'q.json']),
  'font.fnt': `info size=8\ncommon lineHeight=8 base=8 pages=2\npage id=0 file="x.png"\npage id=1 file="y.png"
char id=65 x=0 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=4 page=0
char id=66 x=0 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=4 page=1`,
}
const [map, pack, font] = [tiledMap('map.tmx'), atlas('p.json'), bitmapFont('font.fnt')]

describe('side by side', () => {
  test.each([
    [map, ['a.tx', 'b.tx', 'one.tsx', 'sea.png', 'sky.png', 'two.tsx']],
    [pack, ['q.json', 'r.json']],
  ])('come the files that $url names, once each, with one result', async (asset, named) => {
    const { rounds, results } = await load([asset], FILES)
    expect(rounds[1]).toEqual(named)
    expect(new Set(rounds.flat()).size).toBe(rounds.flat().length)
    expect(results[0].frames.length).toBeGreaterThan(2)
    expect((await load([asset], FILES, { backward: true })).results).toEqual(results)
  })

  test.each([
    [['sky.png', 'sea.png', 'b.tx'], map, "'sky.png': gone. It is needed by 'map.tmx'"],
    [['a.tx', 'sea.png', 'b.tx'], map, "'a.tx': gone"],
    [['one.tsx', 'two.tsx', 'sky.png'], map, "'one.tsx': gone"],
    [['tiles.png'], map, "'tiles.png': gone. It is needed by 'one.tsx'"],
    [['q.json', 'r.json'], pack, "'q.json': gone"],
    [['q.png', 'r.png'], pack, "'q.png': gone"],
    [['x.png', 'y.png'], font, "'x.png': gone"],
  ])('with %s missing, the first is reported', async (missing, asset, message) => {
    for (const backward of [false, true])
      expect((await load([asset], FILES, { missing, backward })).results[0]).toContain(message)
  })
})

test('two assets that lack one image each name themselves', async () => {
  const files = { 'a.json': page('x'), 'b.json': page('x') }
  const { results } = await load([atlas('a.json'), atlas('b.json')], files, {
    missing: ['x.png', 'a.png', 'b.png'],
  })
  expect(results).toEqual(['a', 'b'].map((name) => expect.stringContaining(`It is needed by '${name}.json'`)))
})
