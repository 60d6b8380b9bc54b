// The fox, the creatures and what lies about, as Aseprite sheets.
import { chance, INK, Picture, saveAseprite } from './picture.js'

export const PALETTE = {
  k: INK,
  w: '#fff4dc',
  y: '#ffd95a',
  o: '#f58a33',
  d: '#c9532b',
  r: '#e8445a',
  R: '#a12c52',
  b: '#6b3f3a',
  n: '#a5693f',
  N: '#d9a066',
  s: '#3fd0c0',
  t: '#22878f',
  c: '#b5fff0',
  v: '#9a6be0',
  V: '#5f4099',
  g: '#b4b4cc',
  G: '#73728f',
  l: '#b7cf4a',
  L: '#6c8f34',
  p: '#ff9fb0',
}
export const draw = (text) => Picture.of(text, PALETTE)

const FACE = `
  .d.....d....
  .od...dod...
  .opd..opo...
  .oooooooo...
  doooooooooo.
  dooo1ooo1oo.
  dooo2ooo2oo.
  wwoowwwwwwwk
  .wwwwwwwwww.`
const head = (upper, lower) => draw(FACE.replaceAll('1', upper).replaceAll('2', lower))
const BODY = draw('tsssssss .doowst. .doowws. .doowwo.')
const TAILS = {
  up: draw('ww..... www.... wwoo... oooo... doooo.. .ddoooo ...dddd'),
  mid: draw('....... ....... www.... wwooo.. wooooo. .dooooo ..ddddd'),
  low: draw('....... ....... ....... .wooo.. wwooooo wwodddd .wdd...'),
}
const LEGS = {
  stand: draw('..dd.dd.. ..bb.bb..'),
  wide: draw('bdd...ddb b.......b'),
  land: draw('.bd...dd. .......bb'),
  pass: draw('...ddd... ...bbb... '),
  push: draw('..dd..db. .bb......'),
  tuck: draw('.dd..dbb. bb.......'),
}

function fox({ legs, tail, lift = 0, nod = 0, eyes = 'kk' }) {
  return new Picture(24, 24)
    .put(TAILS[tail], 2, 13 - lift)
    .put(LEGS[legs], 8, 21 - lift)
    .put(BODY, 8, 17 - lift)
    .put(head(...eyes), 7, 8 - lift + nod)
    .outline()
}

saveAseprite('fox', {
  idle: [
    [500, 350, 500, 350, 120],
    [
      fox({ legs: 'stand', tail: 'up' }),
      fox({ legs: 'stand', tail: 'mid', nod: 1 }),
      fox({ legs: 'stand', tail: 'up' }),
      fox({ legs: 'stand', tail: 'mid', nod: 1 }),
      fox({ legs: 'stand', tail: 'mid', nod: 1, eyes: 'ok' }),
    ],
  ],
  run: [
    70,
    [
      fox({ legs: 'wide', tail: 'low', lift: 1 }),
      fox({ legs: 'land', tail: 'mid' }),
      fox({ legs: 'pass', tail: 'mid', nod: 1 }),
      fox({ legs: 'push', tail: 'low' }),
    ],
  ],
  jump: [100, [fox({ legs: 'tuck', tail: 'low', lift: 1 })]],
  fall: [100, [fox({ legs: 'wide', tail: 'up', lift: 1 })]],
  hurt: [100, [fox({ legs: 'wide', tail: 'up', nod: 1, eyes: 'ok' })]],
  cheer: [
    [160, 90, 140, 90],
    [
      fox({ legs: 'stand', tail: 'mid', nod: 1, eyes: 'ko' }),
      fox({ legs: 'pass', tail: 'low', lift: 4, eyes: 'ko' }),
      fox({ legs: 'wide', tail: 'up', lift: 6, eyes: 'ko' }),
      fox({ legs: 'stand', tail: 'up', lift: 3, eyes: 'ko' }),
    ],
  ],
})

const standing = (picture) => picture.framed(24, 24, 1).outline()
const floating = (picture) => picture.framed(24, 24).outline()

const BEETLE = `
  ...rrrrr.....g
  .rrpprrrr....g
  .rpprrRrrr..gg
  rrrrrrrrrrGGG.
  rrRrrrrRrrGwwG
  rrrrrRrrrRGwkG
  RRrrrrrrRRGGGG
  .RRRRRRRR.GGG.`
const beetle = (legs) => draw(`${BEETLE} ${legs}`)

const BURR = `
  ....w...w....
  .w..l.w.l..w.
  ..lllllllll..
  w.lllllllll.w
  .lllkllllkll.
  .LllwkllkwlL.
  wLllwkllkwlLw
  .LLlllllllLL.
  w.LLLkkkLLL.w
  ...LLLLLLL...`

const BAT = draw('v....v vv..vv vvvvvv vyvvyv vvvvvv VwVVwV .VVVV.')
const WINGS = [
  'VV................VV VvVV............VVvV .VvvVV........VVvvV. .VvvvvV......VvvvvV. ..V.VvV......VvV.V..',
  '. . . ..VVVVV......VVVVV.. VVvvvvV......VvvvvVV V.V.VvV......VvV.V.V',
  '. . . . ....VVV......VVV.... ..VVvvV......VvvVV.. .VvvvV........VvvvV. .VvV............VvV. .V................V.',
]
const bat = (wings) => floating(new Picture(20, 10).put(draw(WINGS[wings]), 0, 0).put(BAT, 7, 1))

const ACORN = draw('....b... .nNNnnn. nNnnnnnb bbbbbbbb .ywyyyo. .ywyyyo. .yyyyoo. ..yyoo.. ...oo...')
const GEM = '..ccccsss.. .c1cccsss2. cccccssssst tssssttttt. .t3sstttt.. ..tssttt... ...tstt.... ....tt.....'
const gem = (glint) => draw(GEM.replace(`${glint}`, 'w').replace('1', 'c').replace(/[23]/g, 's'))
const HEART = '.rr...rr. rwrr.rrrr rprrrrrrr rrrrrrrrR .rrrrrrR. ..rrrrR.. ...rRR... ....R....'

const MUSHROOM = draw(`
  ....ssssss....
  ..sscwssssss..
  .ssswwssswsss.
  sswsssssssswst
  ssssssswssssst
  .tttttttttttt.
  .....Nwww.....
  .....Nwww.....
  ....NNwwww....`)

const lantern = (glass, wick) =>
  draw(
    `nnnnnnn.. nb....G.. nb...GGG. nb..GGGGG nb..G111G nb..G121G nb..G222G nb..GGGGG ${'nb '.repeat(11)} GGG`
      .replaceAll('1', glass)
      .replaceAll('2', wick),
  )

saveAseprite('things', {
  beetle: [140, ['.G..G..G......', '..G..G..G.....'].map((legs) => standing(beetle(legs)))],
  squashed: [100, [standing(beetle('').scaled(1.2, 0.5))]],
  burr: [170, ['...bb....b...', '....b...bb...'].map((legs) => standing(draw(`${BURR} ${legs}`)))],
  bat: [90, [0, 1, 2, 1].map(bat)],
  acorn: [[420, 80, 80, 80], [1, 0.75, 0.4, 0.75].map((share) => floating(ACORN.scaled(share, 1)))],
  gem: [[500, 90, 90, 90], [0, 1, 2, 3].map((glint) => floating(gem(glint)))],
  heart: [[450, 150], [1, 1.2].map((size) => floating(draw(HEART).scaled(size)))],
  mushroom: [100, [standing(MUSHROOM)]],
  boing: [
    60,
    [
      [1.3, 0.55],
      [0.85, 1.5],
      [1.15, 0.8],
      [1, 1],
    ].map((size) => standing(MUSHROOM.scaled(...size))),
    1,
  ],
  lantern: [100, [standing(lantern('V', 'V'))]],
  lit: [180, [standing(lantern('y', 'w')), standing(lantern('o', 'y'))]],
})

const TOWER = draw(`
  g..g..g..g..g..g
  gggggggggggggggG
  .GGGGGGGGGGGGGG.
  ...GGGGGGGGGG...
  ....gggGgggG....
  ....gggGgggG....
  ....GGGGGGGG....
  ....gGgggGgG....
  ....gGgggGgG....
  ....GGGGGGGG....
  ...ggggGggggG...
  ...ggggGggggG...
  ...GGGGGGGGGG...
  ..gggGgggggGgG..
  ..gggGgggggGgG..`).scaled(1, 1.4)

function flame(frame) {
  return new Picture(18, 22, (x, y) => {
    const up = (21 - y) / 21
    const sway = Math.sin(up * 6 - (frame * Math.PI) / 3) * 2.4 * up
    const heat =
      7.5 * Math.sin(Math.PI * (0.27 + up * 0.73)) -
      Math.abs(x - 8.5 - sway) -
      chance(x, y >> 1, frame) * up * 2
    return heat > 0 && PALETTE['rooyyww'[Math.min(Math.floor(heat * (1.1 - up * 0.6)), 6)]]
  })
}
const beacon = () =>
  new Picture(24, 48).put(draw('..nb..nb.. .nbnbnbnb. nbnnbbnnbn'), 7, 24).put(TOWER, 4, 26).outline()
saveAseprite('beacon', {
  cold: [100, [beacon()]],
  burning: [
    90,
    [0, 1, 2, 3, 4, 5].map((frame) => new Picture(24, 48).put(flame(frame), 3, 4).put(beacon(), 0, 0)),
  ],
})

new Picture(46, 7, (x, y) => {
  if (x < 4 || x > 41) return PALETTE[y === 3 && x % 41 === 2 ? 'w' : y < 5 ? 'g' : 'G']
  return PALETTE[y < 2 ? 'N' : y > 4 || x % 10 === 3 ? 'b' : 'n']
})
  .framed(48, 9)
  .outline()
  .save('raft')

const dim = (text) => text.replace(/[a-zA-Z]/g, 'V')
Picture.strip(
  [draw(HEART), draw(dim(HEART)), ACORN, gem(1), draw(dim(GEM).replace(/\d/g, 'V'))].map((icon) =>
    icon.framed(13, 13).outline(),
  ),
).save('icons')
