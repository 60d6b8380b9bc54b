// prettier-ignore
import {
  Accessible, bakedFont, Box, game, OnClick, RichText, scene, sheet, system,
  Transform, type Span,
} from 'kata2d'

const loot = sheet(new URL('../art/loot.svg', import.meta.url).href, {
  frameWidth: 64,
})
const coin = { icon: loot, frame: 0, label: 'coins' }
const heart = { icon: loot, frame: 1, label: 'hearts' }
const gem = { icon: loot, frame: 2, label: 'gems' }
const [GOLD, ROSE, ICE, GREY] = [0xffcf4a, 0xff8a9b, 0x8fe3ff, 0x9aa5c4]
const bold = (text: string, color: number) => ({ text, color, bold: true })

const heavy = bakedFont('bold 44px Liberation Sans, Arial, sans-serif')

// prettier-ignore
const TALK: [name: string, align: 'left' | 'right', ...Span[]][] = [
  ['Mira the smith', 'left', 'The ', bold('Frost Blade', ICE), ' is yours for ',
    bold('120\u00a0', GOLD), coin, '. It is ', { text: 'very', italic: true },
    ' sharp, and ', { text: 'HUGE', size: 32, bold: true }, '.'],
  ['נועה', 'right', 'מצאתי ', bold('3 יהלומים\u00a0', ICE), gem,
    ' במערה (ליד ', bold('Frost Peak', GOLD), '), בואו מהר!'],
  ['ليلى', 'right', 'اشرب ', bold('الجرعة الحمراء', ROSE), ' لتستعيد ',
    bold('25\u00a0', ROSE), heart, ' قبل المعركة الأخيرة.'],
  // Whatever a player types is only ever text.
  ['A player', 'left', '<b>[gold]no markup[/gold]</b> here, only a gift of ',
    heart, heart, heart],
]

const type = system('type', (world) =>
  world.each([RichText], (text) => {
    if (text.reveal < 100) text.reveal += 0.6
  }),
)

const start = scene('rich-text', {
  assets: [loot, heavy],
  systems: [type],
  setup(world) {
    world.spawn(
      Transform({ x: 240, y: 84 }),
      Accessible,
      RichText({
        spans: [
          { ...gem, label: '' },
          ' Night ',
          { text: 'Market', color: GOLD },
        ],
        font: heavy,
        outline: 3,
        outlineColor: 0x3b2a6b,
        shadowY: 5,
      }),
    )
    TALK.forEach(([name, align, ...spans], index) => {
      const side = align === 'left' ? -1 : 1
      world.spawn(
        Transform({ x: 240 + side * 12, y: 222 + index * 152 }),
        Box({
          width: 412,
          height: 132,
          radius: 22,
          color: side < 0 ? 0x232a42 : 0x2c2550,
        }),
        RichText({
          spans: [
            { text: `${name}\n`, size: 17, bold: true, color: GREY },
            ...spans,
          ],
          size: 23,
          color: 0xf1f3fb,
          align,
          anchorX: 0.5,
          width: 364,
          height: 112,
          lineSpacing: 4,
          reveal: 24 - index * 8,
        }),
        OnClick({ run: (now, card) => (now.get(card, RichText).reveal = 0) }),
      )
    })
  },
})

export default game({
  start,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0x151926,
})
