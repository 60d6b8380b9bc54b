import type { Source } from '../../../core.js'
import {
  checkOptions,
  fail,
  parseJson,
  decodeText,
  type Datum,
  type Files,
} from '../../../src/extend/index.js'
import { defineLevelSet, type LevelReader } from '../levels/level-set.js'
import type { LevelSet, LevelSetOptions } from '../levels/types.js'
import type { TiledProperties } from '../tiles/types.js'
import { readLevel } from './level.js'
import { readProject } from './project.js'
import { describeLevels, listLevels } from './worlds.js'

/** For `ldtk`. */
export interface LdtkOptions extends LevelSetOptions {
  /**
   * Properties for IntGrid values, such as `collides`, `oneWay`, `trigger` or a cost. A key is the identifier of a
   * value or of a group, or a layer's with one of those or a number, as in `'Walls/2'`.
   */
  readonly intGrid?: Readonly<Record<string, TiledProperties>>
}

/** Defines an LDtk project. List it in a scene's `assets`, and spawn a level with `tilemap({ map, level })`. */
/* @__NO_SIDE_EFFECTS__ */
export function ldtk(url: string, options: LdtkOptions = {}): LevelSet {
  checkOptions('ldtk()', options, 'files smooth lazy intGrid')
  for (const [key, properties] of Object.entries(options.intGrid ?? {}))
    if (Object(properties) !== properties)
      fail(`ldtk()'s intGrid takes properties for '${key}', such as { trigger: true }.`)
  return defineLevelSet('ldtk', url, options, (source, files) => open(source, files, options))
}

async function open(source: Source, files: Files, options: LdtkOptions): Promise<LevelReader> {
  const root = parseProject(await source.text())
  const listed = listLevels(root)
  const project = await readProject(root, listed, source, files, options)
  const levels = describeLevels(listed, project)
  return {
    names: levels.map(({ name }) => name),
    frames: project.sheet.frames,
    describe: async () => levels,
    async fetch(at) {
      const { json, name } = listed[at]
      if (json.get('layerInstances').exists) return () => readLevel(json, project)
      return source.include(json.get('externalRelPath').string(), (file, bytes) => {
        const read = () => {
          const own = parseJson(decodeText(bytes))
          if (!own.get('layerInstances').exists) fail('it is not an LDtk level')
          if (own.get('iid').value !== json.get('iid').value)
            fail(`it holds another level than '${name}'. Save the project again`)
          return readLevel(own, project)
        }
        return () => file.reading(read)
      })
    },
  }
}

function parseProject(text: string): Datum {
  if (/^\s*</.test(text)) fail('it is not an LDtk project, which is JSON')
  const root = parseJson(text)
  if (root.get('layerInstances').exists) fail('it is one level of an LDtk project. Give the .ldtk file')
  if (!root.get('jsonVersion').exists || !root.get('defs').exists) fail('it is not an LDtk project')
  const version = root.get('jsonVersion')
  const [written, major] =
    /^(\d{1,6})\.\d{1,6}(?:\.\d{1,6})?/.exec(version.string()) ?? version.refuse('a version')
  if (+major > 1)
    fail(`it is from LDtk ${written}, which is newer than the versions 1.x that this release of kata2d reads`)
  if (+major < 1) fail(`it is from LDtk ${written}. Open it in LDtk 1.0 or later, and save it again`)
  return root
}
