import type { Source } from '../../../core.js'
import {
  silentUntilAwaited,
  loadPicture,
  type Datum,
  type Files,
  type Texture,
} from '../../../src/extend/index.js'
import { FrameList } from '../tiles/frame-list.js'
import { MAX_LAYERS } from '../tiles/limits.js'
import type { TiledProperties } from '../tiles/types.js'
import { valuesOf } from './int-grid.js'
import { gridSizeOf, tilesetsOf } from './tilesets.js'
import type { ListedLevel, Project } from './types.js'
import { checkLimit, lengthOf } from './values.js'

/** A PNG of one white pixel. As an image, a plain colour meets its neighbours with no seam, as tiles do. */
const WHITE =
  '89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c4890000000b49444154789c63f80f040009fb03fdfb5e6b2b0000000049454e44ae426082'

export async function readProject(
  root: Datum,
  levels: readonly ListedLevel[],
  source: Source,
  files: Files,
  { smooth, intGrid = {} }: { smooth?: boolean; intGrid?: Readonly<Record<string, TiledProperties>> },
): Promise<Project> {
  const defs = root.get('defs')
  checkLimit(lengthOf(defs.get('layers')), MAX_LAYERS, 'layers')
  const byUid = (name: string) =>
    new Map(
      defs
        .get(name)
        .list()
        .map((def) => [def.get('uid').number(), def]),
    )
  const layers = byUid('layers')
  const pictures = new Map<string, Promise<Texture>>()
  const picture = (path: string) =>
    pictures.get(path) ??
    pictures.set(path, silentUntilAwaited(loadPicture(source, path, { smooth }))).get(path)!
  const sheet = new FrameList()
  const { atlases, tiles } = await tilesetsOf(defs.get('tilesets'), picture, sheet)
  const png = Uint8Array.from(WHITE.match(/../g)!, (byte) => parseInt(byte, 16))
  const white = await files.image('kata2d:white.png', false, png)
  return {
    sheet,
    gridSize: gridSizeOf(root.get('defaultGridSize'), 16),
    atlases,
    tiles,
    layers,
    values: valuesOf(layers, intGrid, white, sheet),
    entities: byUid('entities'),
    looks: new Map(),
    levelNames: new Map(levels.map(({ json, name }) => [json.get('iid').string(), name])),
    white,
    picture,
  }
}
