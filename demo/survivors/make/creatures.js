// Everything that walks, in four poses each. All face right.
import { INK, oval, saveSheet } from './paint.js'

const poses = (paint) => [0, 1, 0, -1].map((sway) => (brush) => paint(brush, sway))
const shadow = ({ fill }, y, width) => fill(oval(0, y, width, width / 3.2), '#06101a66')

function eyes({ fill }, x, y, gap, size, white = '#fff') {
  for (const at of [x - gap, x + gap]) {
    fill(oval(at, y, size, size * 1.2), white)
    fill(oval(at + size * 0.3, y + 0.2, size * 0.55, size * 0.75), INK)
  }
}

function slime(brush, sway) {
  const [wide, top] = [10 + sway, -7 + sway * 1.6]
  shadow(brush, 10, 12)
  brush.solid(
    `M${-wide} 6C${-wide} ${top} -3 ${top} 0 ${top - 2}C3 ${top} ${wide} ${top} ${wide} 6Q${wide} 10 0 10Q${-wide} 10 ${-wide} 6Z`,
    brush.shade(top, 10, '#b79bff', '#6844d0'),
  )
  brush.fill(oval(-4.5, top + 5, 2, 1.3), '#ffffff99')
  eyes(brush, 2, 2.5 + sway * 0.6, 3.4, 2.2)
}

function bat(brush, sway) {
  const tip = -5 - sway * 6
  shadow(brush, 12, 7)
  for (const s of [-1, 1])
    brush.solid(
      `M0 -5Q${8 * s} ${tip - 5} ${14 * s} ${tip}Q${11 * s} ${tip + 3} ${10 * s} ${tip / 2 + 4}Q${6 * s} -1 0 3Z`,
      '#3f6fd8',
    )
  brush.solid(
    `M-5 -4L-4.5 -11L-1 -7H2L5 -11L5.5 -4Q6 4 0 4T-5 -4Z`,
    brush.shade(-10, 4, '#8cc4ff', '#4a7de0'),
  )
  eyes(brush, 0.8, -2.5, 2.4, 1.7, '#fff3a8')
}

function toadstool(brush, sway) {
  shadow(brush, 12, 11)
  brush.solid(
    oval(-4, 11 - Math.max(sway, 0) * 2, 3, 2) + oval(4, 11 + Math.min(sway, 0) * 2, 3, 2),
    '#b99a86',
  )
  brush.solid('M-6 -2H6Q9 10 0 10T-6 -2Z', brush.shade(0, 10, '#c9a993', '#f5e3cb'))
  eyes(brush, 1.2, 4, 2.8, 1.7)
  brush.context.rotate(sway * 0.09)
  brush.solid('M-13 -2C-12 -17 12 -17 13 -2Q0 3 -13 -2Z', brush.shade(-14, 1, '#ff7b7b', '#c22f5c'))
  brush.fill(oval(-6, -6, 2.4, 2) + oval(2, -9.5, 2.2, 1.6) + oval(7, -4.5, 2, 1.7), '#ffeedd')
}

function beetle(brush, sway) {
  shadow(brush, 11, 14)
  for (const x of [-8, -2, 4]) brush.line(`M${x} 5l${x === -2 ? sway * 3 : -sway * 3} 7`, INK, 2.4)
  brush.solid('M9 0Q13 -3 12 -10Q16 -3 13 4Z', '#ffe9bd', 2)
  brush.solid('M-14 5C-15 -14 9 -14 8 5Q-3 9 -14 5Z', brush.shade(-10, 7, '#ffc05c', '#c4571f'))
  brush.line('M-3 -9Q-7 -2 -6 6M3 -6Q0 0 1 6', '#8d3a1c', 1.1)
  brush.fill(oval(-8, -4, 1.4, 2.4), '#ffffff88')
  brush.solid(oval(9, 4, 5, 4.4), '#5b3350')
  eyes(brush, 10, 3.4, 2, 1.5)
}

function witch(brush, sway) {
  const { solid, fill, line, shade, context } = brush
  shadow(brush, 19, 12)
  solid(oval(-4 + sway * 3, 18, 3.4, 2.2) + oval(4 - sway * 3, 18, 3.4, 2.2), '#7a4a35')
  context.translate(0, -Math.abs(sway))
  solid(`M-6 2H6L10 15Q0 19 ${-11 - sway} 15Z`, shade(2, 17, '#ffffff', '#b5d8ee'))
  line('M13 16L16 -4', INK, 4)
  line('M13 16L16 -4', '#b07a48', 1.8)
  brush.glow(16, -7, 8, '#ffe07a')
  solid(oval(16, -7, 3), '#fff3b0', 1.6)
  solid(oval(-1, -1, 9.5, 8), '#f0763c')
  fill(oval(1.5, 0, 7, 6), '#ffdcbc')
  fill(oval(0, 0.6, 1.1, 1.7) + oval(5.4, 0.6, 1.1, 1.7), INK)
  fill(oval(-2.4, 3.2, 1.5, 1), '#ff9d94')
  solid(
    `M-15 -5Q-11 -9 -7 -9Q-5 -16 ${-10 - sway} -20Q3 -22 7 -9Q11 -9 13 -6Q0 -2 -15 -5Z`,
    shade(-21, -3, '#fff0a8', '#ffb52e'),
  )
  line('M-6 -9.5Q0 -8 6 -10', '#d8462f', 2.2)
}

function brambleKing(brush, sway) {
  const { solid, fill, line, shade, context } = brush
  context.translate(0, sway * 1.5)
  for (const s of [-1, 1]) {
    solid(
      `M${22 * s} -6Q${48 * s} ${-6 + sway * s * 4} ${49 * s} ${-26 + sway * s * 4}Q${56 * s} 10 ${26 * s} 16Z`,
      '#54286b',
      4,
    )
    solid(`M${8 * s} 30L${12 * s} 43H${30 * s}L${24 * s} 26Z`, '#3a1c50', 4)
  }
  const thorns = Array.from({ length: 28 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 14, index % 2 ? 31 : 39]
    return `${Math.cos(angle) * reach} ${Math.sin(angle) * reach * 0.95 + 2}`
  })
  solid(`M${thorns.join('L')}Z`, shade(-34, 38, '#b3479c', '#40205e'), 4)
  solid(
    'M-17 -24L-22 -47L-9 -37L0 -52L9 -37L22 -47L17 -24Q0 -19 -17 -24Z',
    shade(-50, -20, '#fff0a0', '#e8962a'),
    4,
  )
  solid(oval(0, -31, 3.5), '#ff4f7b', 2)
  solid('M-21 -11L-4 -3Q-16 7 -21 -11ZM23 -11L6 -3Q18 7 23 -11Z', '#fff27a', 3)
  fill('M-19 10Q1 17 21 10Q16 29 1 29T-19 10Z', INK)
  fill('M-15 11l4 8l4 -6l4 8l4 -7l4 7l4 -8l4 6l4 -8Q1 17 -15 11Z', '#ffeedd')
  line('M-26 6q-3 8 2 14M28 6q3 8 -2 14', '#d86cc0', 1.5)
}

saveSheet('art/enemies.png', { width: 32, columns: 4 }, [slime, bat, toadstool, beetle].flatMap(poses))
saveSheet('art/witch.png', { width: 48, columns: 4, resolution: 6 }, poses(witch))
saveSheet('art/boss.png', { width: 112, columns: 2 }, poses(brambleKing))
