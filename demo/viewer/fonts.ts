import { bounds, Box, Text, Transform, type BitmapFont, type Font, type WebFont, type World } from 'kata2d'
import { arrange, CARD_ZOOM } from './cards.js'
import { BACKDROP, counted, type Subject, type View } from './subject.js'

const PANGRAM = 'The quick brown fox jumps over the lazy dog. 0123456789'
const CELL = 56

function textView(font: Font, size: number, text: string): View {
  return {
    title: 'Text',
    text,
    show(world, typed) {
      const width = size * 12
      const area = bounds(world, world.spawn(Transform({ z: 1 }), Text({ text: typed, font, width })))
      const paper = { width: width + size, height: area.height + size }
      world.spawn(Box({ ...paper, radius: size / 4, color: BACKDROP }))
      return { x: -paper.width / 2, y: -paper.height / 2, ...paper }
    },
  }
}

export function bitmapFontSubject(font: BitmapFont): Subject {
  const inked = (world: World) => world.data(font).characters.toSorted()

  function showGlyphs(world: World) {
    const characters = inked(world)
    const { size, lineHeight } = world.data(font)
    const fit = (CELL - 8) / Math.max(size, lineHeight)
    const scale = fit > 1 ? Math.floor(fit) : fit
    const { columns, area } = arrange(world, characters.length || 1, CELL, CELL)
    characters.forEach((text, index) => {
      const [x, y] = [index % columns, Math.floor(index / columns)].map((at) => (at + 0.5) * CELL)
      world.spawn(Transform({ x, y }), Box({ width: CELL - 4, height: CELL - 4, radius: 6, color: BACKDROP }))
      world.spawn(Transform({ x, y, z: 1, scaleX: scale, scaleY: scale }), Text({ text, font }))
    })
    return area
  }

  return {
    asset: font,
    facts(world) {
      const { size, lineHeight } = world.data(font)
      return [counted(inked(world).length, 'glyph'), `size ${size}`, `line height ${+lineHeight.toFixed(1)}`]
    },
    views(world) {
      const { size, characters } = world.data(font)
      const text = [PANGRAM, PANGRAM.toUpperCase()].find((each) =>
        [...each].every((key) => key === ' ' || characters.includes(key)),
      )
      return [
        { title: 'Glyphs', maxZoom: CARD_ZOOM, show: showGlyphs },
        textView(font, size, text ?? inked(world).slice(0, 60).join('')),
      ]
    },
  }
}

export function webFontSubject(font: WebFont): Subject {
  return { asset: font, facts: () => [], views: () => [textView(font, 24, PANGRAM)] }
}
