// The font, the logo, the buttons and the on-screen pad.
import { INK, Picture } from './picture.js'
import { draw, PALETTE } from './sprites.js'

/** A digit in base 32 for each row of five pixels, from the top. */
const GLYPHS = `
  A ehhvhhh B uhhuhhu C ehggghe D uhhhhhu E vgguggv F vgguggg G ehgnhhf H hhhvhhh I s88888s J 1111hhe K hikokih
  L ggggggv M hrllhhh N hppljjh O ehhhhhe P uhhuggg Q ehhhlid R uhhukih S fgge11u T v444444 U hhhhhhe V hhhhaa4
  W hhhllrh X hha4ahh Y hha4444 Z v1248gv a 00e1fhf b gguhhhu c 00fgggf d 11fhhhf e 00ehvgf f 68u8888 g 00fhhhf1e
  h gguhhhh i g0ggggg j 40444444o k ggikoki l gggggg8 m 00qllll n 00uhhhh o 00ehhhe p 00uhhhugg q 00fhhhf11
  r 00moggg s 00fge1u t 88u8886 u 00hhhhf v 00hhha4 w 00hllla x 00ha4ah y 00hhhhf1e z 00v248v 0 ehjlphe 1 4c4444e
  2 eh168gv 3 u11e11u 4 26aiv22 5 vgu11he 6 egguhhe 7 v124888 8 ehhehhe 9 ehhf11e . 000000g , 000000gg ! ggggg0g
  ? eh12404 : 00g000g / 11248gg - 000u ' gg`
const glyphs = new Map(
  [...GLYPHS.matchAll(/(\S) (\w+)/g)].map(([, letter, rows]) => [
    letter,
    new Picture(
      6,
      10,
      (x, y) => x < 5 && y > 0 && (parseInt(rows[y - 1] ?? '0', 32) >> (4 - x)) & 1 && '#fff',
    ),
  ]),
)
Picture.strip([...glyphs.values(), new Picture(6, 10)]).save('font')

const word = (text) =>
  Picture.strip([...text].map((letter) => glyphs.get(letter) ?? new Picture(6, 10))).scaled(3)
const letters = new Picture(196, 32)
  .put(word('EMBER'), 3, 0)
  .put(word('TRA'), 102, 0)
  .put(word('I'), 156, 0)
  .put(word('L'), 168, 0)
const bold = (x, y) => letters.at(x, y) ?? letters.at(x - 1, y) ?? letters.at(x, y - 1)
new Picture(190, 32, (x, y) => {
  if (bold(x, y)) return PALETTE[!bold(x, y - 1) ? 'w' : y + ((x + y) % 2) * 2 < 15 ? 'y' : 'o']
  return (bold(x, y - 1) || bold(x, y - 2)) && PALETTE.R
})
  .outline()
  .outline()
  .save('logo')

/** A slab with a lip, which sinks when it is pressed. */
function slab(width, height, colors, sunk = 0) {
  return new Picture(width - 2, height - 2 - sunk, (x, y) => {
    const [side, under] = [Math.min(x, width - 3 - x), height - 3 - sunk - y]
    if (side + Math.min(y, under) < 2) return undefined
    return colors[under < 3 - sunk ? 2 : y < 1 || side + y < 3 ? 0 : 1]
  })
    .framed(width, height, 1)
    .outline()
}

const [NORMAL, BRIGHT] = [
  ['#f58a33', '#c9462b', '#862a3c'],
  ['#ffb35a', '#dc5a2e', '#862a3c'],
]
/** Normal, pressed, released and hovered. */
const states = (width, height) => [
  slab(width, height, NORMAL),
  slab(width, height, NORMAL, 2),
  slab(width, height, BRIGHT),
  slab(width, height, BRIGHT),
]
Picture.strip(states(112, 28)).save('button')
Picture.strip(
  states(26, 26).map((picture, at) => picture.put(draw('www..www '.repeat(10)), 9, at === 1 ? 9 : 7)),
).save('pause')

new Picture(22, 22, (x, y) => {
  const [across, down] = [Math.min(x, 21 - x), Math.min(y, 21 - y)]
  return (
    across + down > 1 && ([PALETTE.N, PALETTE.n, INK][Math.min(across, down, across + down - 2)] ?? '#3b2a4f')
  )
})
  .framed(24, 24)
  .outline()
  .save('panel')

const ARROWS = {
  left: (x, y) => x < 5 && Math.abs(y) < x + 8,
  right: (x, y) => x > -5 && Math.abs(y) < 8 - x,
  down: (x, y) => y > -5 && Math.abs(x) < 8 - y,
  jump: (x, y) => (y < 1 ? Math.abs(x) < y + 10 : y < 8 && Math.abs(x) < 4),
}
Picture.strip(
  Object.values(ARROWS).map(
    (arrow) =>
      new Picture(44, 44, (left, top) => {
        const [x, y] = [left - 21.5, top - 21.5]
        const far = Math.hypot(x, y)
        return far < 22 && (far > 21 ? INK : far > 19.4 || (arrow(x, y) && far < 12) ? PALETTE.w : `${INK}90`)
      }),
  ),
).save('pad')
