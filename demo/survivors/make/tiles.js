// Tiles 0 to 15 are walls, by their neighbours: 1 above, 2 right, 4 below, 8 left. Then come 4 of paving and 12 of lawn.
import { dice, INK, oval, saveSheet } from './paint.js'

const roll = dice(7)
const within = (reach) => (roll() * 2 - 1) * reach

const wall = (joins) => (brush) => {
  const { context, fill, line, shade } = brush
  const [top, right, bottom, left] = [-1, 1, 1, -1].map((way, side) => way * (joins & (1 << side) ? 40 : 23))
  const slab = (foot, color) => {
    context.beginPath()
    context.roundRect(left, top, right - left, foot - top, 6)
    Object.assign(context, { fillStyle: color, strokeStyle: INK, lineWidth: 2 })
    context.fill()
    context.stroke()
  }
  slab(bottom, shade(8, 24, '#4a5680', '#2c3354'))
  if (!(joins & 4)) line('M-22 16H22M-12 9V16M12 9V16M0 16V22', '#232a48', 1.2)
  slab(joins & 4 ? bottom : 8, '#7382ab')
  const blocks = joins & 4 ? [-20, -4, 11] : [-20, -7]
  for (const y of blocks) {
    const cut = within(7)
    fill(
      `M-19 ${y}H${cut - 2}v10H-19ZM${cut + 2} ${y}H19v10H${cut + 2}Z`,
      roll() < 0.5 ? '#8392ba' : '#7b8ab3',
    )
  }
  const [x, y] = [within(9), -8 + within(3)]
  if (joins % 3 !== 1)
    for (let leaf = 0; leaf < 9; leaf++)
      fill(oval(x + within(8), y + within(6), 3.4, 2.6), leaf % 2 ? '#3f8f72' : '#57ab80')
}

function paving({ context }) {
  for (const [x, y] of [
    [-23, -23],
    [1, -23],
    [-23, 1],
    [1, 1],
  ]) {
    if (roll() < 0.12) continue
    context.beginPath()
    context.roundRect(x + roll() * 2, y + roll() * 2, 20, 20, 4 + roll() * 4)
    context.fillStyle = roll() < 0.5 ? '#2a4f56' : '#264952'
    context.fill()
  }
}

function grass({ line }) {
  for (let tuft = 0; tuft < 3; tuft++)
    line(`M${within(16)} ${within(15)}m-3 0l-2 -4m5 4v-6m3 6l2 -4`, tuft ? '#265a52' : '#15363c', 1.5)
}

const flowers = (color) => (brush) => {
  grass(brush)
  for (let flower = 0; flower < 3; flower++) {
    const [x, y] = [within(14), within(14)]
    brush.glow(x, y, 9, color, '30')
    for (let petal = 0; petal < 5; petal++)
      brush.fill(
        oval(x + Math.cos(petal * 1.257) * 2.2, y + Math.sin(petal * 1.257) * 2.2, 1.4),
        `${color}88`,
      )
  }
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

saveSheet('map/tiles.png', { width: 48, resolution: 2 }, [
  ...times(16, wall),
  ...times(4, () => paving),
  ...times(9, () => grass),
  ...['#9fc4ff', '#ffb0d8', '#e8f0c0'].map(flowers),
])
