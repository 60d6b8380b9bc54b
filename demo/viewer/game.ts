import { aseprite, atlas, bitmapFont, game, gestures, scene, sheet, sound, tiledMap, tilemaps } from 'kata2d'
import { ldtk, tiledWorld, Transform, webFont, widgets, type Game, type World } from 'kata2d'
import { skeletons } from 'kata2d/spine'
import { frameArea, handling, wheelAndKeys } from './camera.js'
import { bitmapFontSubject, webFontSubject } from './fonts.js'
import { levelsSubject, mapSubject } from './maps.js'
import { imageSubject, sheetSubject } from './sheets.js'
import { skeletonSubject } from './skeletons.js'
import { soundSubject } from './sounds.js'
import type { Subject, View } from './subject.js'

/** Every file at hand, from its path to its URL. */
type Files = Record<string, string>

/** By the name of the function that defines such an asset. They are listed in this order. */
export const KINDS = {
  aseprite: { title: 'Aseprite', open: (url, files) => sheetSubject(aseprite(url, { files })) },
  skeleton: { title: 'Spine skeleton', open: skeletonSubject },
  atlas: { title: 'Atlas', open: (url, files) => sheetSubject(atlas(url, { files })) },
  ldtk: { title: 'LDtk project', open: (url, files) => levelsSubject(ldtk(url, { files })) },
  tiledWorld: { title: 'Tiled world', open: (url, files) => levelsSubject(tiledWorld(url, { files })) },
  tiledMap: { title: 'Tiled map', open: (url, files) => mapSubject(tiledMap(url, { files })) },
  bitmapFont: { title: 'Bitmap font', open: (url, files) => bitmapFontSubject(bitmapFont(url, { files })) },
  webFont: { title: 'Web font', open: (url) => webFontSubject(webFont(url)) },
  sound: { title: 'Sound', open: (url) => soundSubject(sound(url)) },
  sheet: { title: 'Image', open: (url) => imageSubject(sheet(url)) },
} satisfies Record<string, { title: string; open(url: string, files: Files): Subject }>

export type Kind = keyof typeof KINDS

/** An empty stage with the subject's asset loaded. */
export function viewer(subject: Subject, options: { width: number; height: number; smooth: boolean }): Game {
  const start = scene('viewer', { assets: [subject.asset], systems: [wheelAndKeys], gestures: handling })
  return game({
    ...options,
    start,
    // The page shows the error, and trying the same bytes again would not help.
    loading: scene('loading', {}),
    scaling: 'expand',
    background: 0x151926,
    use: [gestures, skeletons, tilemaps, widgets],
  })
}

export function display(world: World, view: View, text: string): void {
  for (const entity of world.find([Transform])) world.despawn(entity)
  frameArea(world, view.show(world, text), view.maxZoom ?? 8)
}
