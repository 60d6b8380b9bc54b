// The files that the docs' code names.
import { FOX } from '../spine/fuzz.js'
import { heroAse } from '../support/ase.js'
import { ENCODINGS, FONT, PAGE, squareTtf } from '../support/fonts.js'
import * as ldtk from '../support/ldtk.js'
import { blankPng } from '../support/sheets.js'
import { sineWav } from '../support/sounds.js'
import { filled, layer, tag, TILES, tileset, tmx } from '../support/tiled.js'

const each = (names, content) => Object.fromEntries(names.split(' ').map((name) => [name, content]))
const frame = (filename, x) => ({ filename, frame: { x, y: 0, w: 8, h: 8 }, duration: 100 })
const tiles = (name) => layer(filled(4, 1), { name })

export const FILES = {
  ...each('hero.png logo.png props.png things.png digits.png title.png coin.png ship.png', blankPng(192, 96)),
  ...each('coin.wav tune.ogg tune.mp3', sineWav()),
  'things.json': JSON.stringify({ frames: [frame('tree.png', 0)], meta: { image: 'things.png' } }),
  'hero.json': JSON.stringify({
    frames: [0, 1, 2, 3, 4, 5].map((index) => frame(`hero ${index}`, index * 8)),
    meta: { image: 'hero.png', frameTags: ['run', 'walk'].map((name) => ({ name, from: 0, to: 3 })) },
  }),
  'hero.aseprite': heroAse,
  'ui.atlas': 'things.png\ntree\nbounds: 0, 0, 8, 8\n',
  'fox.json': FOX.skeleton,
  'fox.atlas': FOX.atlas,
  'fox.png': FOX.image,
  'waves.json': '[3, 5]',
  'words.txt': 'one two',
  'pixel.fnt': ENCODINGS.text(FONT),
  'page.png': PAGE,
  'lobster.woff2': squareTtf(),
  ...each('maps/tiles.png maps/tiles-normals.png', TILES),
  'hero-normals.png': blankPng(192, 96),
  'world.ldtk': JSON.stringify(
    ldtk.project(
      ['Cave', 'Lake'].map((name) => ldtk.level(name, [ldtk.intGrid([[1]], { __identifier: 'Collisions' })])),
      {
        worldLayout: 'LinearHorizontal',
        tileset: { relPath: 'maps/tiles.png' },
        layers: {
          intGridValues: ['stone', 'ledge', 'ladder', 'mud'].map((identifier, at) => ({
            identifier,
            value: at + 1,
            color: '#ffffff',
          })),
        },
      },
    ),
  ),
  'maps/land.world': JSON.stringify({ maps: [{ fileName: 'level.tmx' }] }),
  'game.tiled-project': JSON.stringify({ propertyTypes: [] }),
  'maps/level.tmx': tmx(
    {},
    tileset(),
    ...['Ground', 'Water', 'Spikes'].map(tiles),
    tag('group', { name: 'Town' }, tiles('Roofs')),
    tag('objectgroup', {}, tag('object', { id: 1, type: 'Exit', width: 10, height: 10 })),
  ),
}
