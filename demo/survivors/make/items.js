// Shots, pick-ups and the icons of the upgrades, in the order of `ITEMS` in art.ts.
import { oval, saveSheet } from './paint.js'

const gem = (light, dark, size) => (brush) => {
  brush.glow(0, 0, 12 * size, light, '77')
  brush.context.scale(size, size)
  brush.solid('M0 -6.5L4.6 -1L0 6.5L-4.6 -1Z', dark, 1.8)
  brush.fill('M0 -6.5L1 -1L0 6.5L-4.6 -1Z', light)
  brush.fill('M0 -6.5L1 -1H-4.6Z', '#ffffffaa')
}

const painters = {
  spark({ glow, fill }) {
    glow(4, 0, 11, '#ffb838')
    fill('M-15 0L6 -4.5A4.5 4.5 0 0 1 6 4.5Z', '#ffc94a')
    fill('M-6 0L6 -2.6A2.6 2.6 0 0 1 6 2.6Z', '#fff')
  },
  petal({ glow, fill, shade }) {
    glow(0, 0, 12, '#ff8ad0', '66')
    fill('M-9 0Q2 -10 9 -3L6 0L9 3Q2 10 -9 0Z', shade(-6, 6, '#fff', '#ff8ccb'))
  },
  moon({ glow, fill }) {
    glow(0, 0, 16, '#8fe3ff')
    fill('M4 -10.3A11 11 0 1 0 10.3 4A8.2 8.2 0 0 1 4 -10.3Z', '#f0fdff')
  },
  bell({ solid, shade, line }) {
    solid(oval(0, 9, 3), '#fff')
    solid('M-10 8Q-7 4 -7 -2C-7 -13 7 -13 7 -2Q7 4 10 8Z', shade(-10, 8, '#c8ffe6', '#3fd6a4'))
    line('M-13 -2Q-13 -7 -10 -10M13 -2Q13 -7 10 -10', '#c8ffe6', 1.5)
  },
  power: ({ solid, shade }) =>
    solid('M0 -13L4 -4L13 0L4 4L0 13L-4 4L-13 0L-4 -4Z', shade(-12, 12, '#ffe680', '#ff6a3c')),
  haste: ({ solid, shade }) => solid('M4 -13L-8 2H-1L-4 13L8 -3H1Z', shade(-12, 12, '#fff', '#6cc8ff')),
  boots({ solid, line }) {
    solid('M-6 -11H4V0Q13 2 12 10H-6Z', '#d08a52')
    line('M-6 -7H4M-14 -2h4M-14 4h4', '#ffe9bd', 2)
  },
  magnet({ solid, fill }) {
    solid('M-11 -10H-4V1A4 4 0 0 0 4 1V-10H11V1A11 11 0 0 1 -11 1Z', '#ff5c6c')
    fill('M-11 -10h7v5h-7ZM4 -10h7v5h-7Z', '#eef')
  },
  heart({ solid, shade, fill }) {
    solid('M0 10C-18 -2 -7 -15 0 -5C7 -15 18 -2 0 10Z', shade(-9, 10, '#ff8d9b', '#e82a55'))
    fill(oval(-5.5, -4, 2, 1.5), '#ffffffbb')
  },
  dew: gem('#7dffd8', '#1cb596', 1),
  amber: gem('#ffe36e', '#f09a1e', 1.3),
  thorn({ glow, solid, fill }) {
    glow(0, 0, 16, '#ff3050', 'ee')
    solid('M12 0L3 3L0 9L-3 3L-10 0L-3 -3L0 -9L3 -3Z', '#ff4060')
    fill(oval(0, 0, 2.6), '#fff')
  },
  pause({ solid, line }) {
    solid(oval(0, 0, 13), '#2b3a66')
    line('M-3.5 -5V5M3.5 -5V5', '#fff6dd', 3.2)
  },
  halo: ({ glow }) => glow(0, 0, 16, '#ffe9a0', '55'),
}

saveSheet('art/items.png', { width: 32, columns: 7, resolution: 4 }, Object.values(painters))
