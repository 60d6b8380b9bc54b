import { readSave, type Migration, type SaveData, type Schema } from '../../components/saves/format.js'
import { SaveImport, SaveStatus, Stored } from '../../components/saves/status.js'
import { feature, system, type AnyComponent, type Feature, type World } from '../../core.js'
import {
  checkComponent,
  checkOptions,
  checkSynchronous,
  fail,
  rawWorld,
  type RawGame,
} from '../../src/extend/index.js'
import { keepSavedData } from './after-resume.js'
import { exportText } from './export.js'
import { adopt, currentSave, differs, setValues, valuesIn, valuesOf } from './fields.js'
import { importText } from './import.js'
import { merge } from './merge.js'
import type { SavesFeature, StorageNews } from './protocol.js'
import { savesService } from './service.js'

/** What `saves` keeps, and how it reads what older versions of the game kept. */
export interface SavesOptions {
  /** Shared components, whose names and fields' names are what is stored. */
  readonly components: readonly AnyComponent[]
  /** The first takes version 1 to 2, and so on. Only ever add to the end. */
  readonly migrations?: readonly Migration[]
}

/** The feature that keeps shared components between visits. `name` tells the game from others on its site. */
/* @__NO_SIDE_EFFECTS__ */
export function saves(name: string, options: SavesOptions): Feature {
  if (typeof name !== 'string' || !name || !Array.isArray(options?.components))
    fail(`Write saves('my-game', { components: [Progress] }).`)
  checkOptions('saves()', options, 'components migrations')
  const schema = { components: [...options.components], migrations: [...(options.migrations ?? [])] }
  for (const component of schema.components) {
    checkComponent(component)
    if (schema.components.some((other) => other !== component && other.name === component.name))
      fail(`saves() lists two components named '${component.name}'.`)
  }
  for (const migration of schema.migrations) checkSynchronous('A migration', migration)
  const self = feature('saves', {
    order: Infinity,
    local: true,
    services: [savesService],
    definitions: [SaveImport, SaveStatus, Stored],
    prefix: '@',
    uses: [feature('savedComponents', { definitions: schema.components })],
    onInput(game, event) {
      if (event.type !== 'news' || event.service !== 'saves') return
      const news = event.data as StorageNews
      if (typeof news?.file === 'string') importText(game, schema, name, news.file)
      else takeUp(game, schema, news ?? {})
    },
    onResume: (game, before) => keepSavedData(game, schema, before),
    beforeRender: [system('saves', (world) => storeChanges(rawWorld(world).game, schema))],
  })
  return Object.freeze<SavesFeature>({ ...self, gameName: name, schema })
}

/** The saved data of the game that a world is in, as the text of a file that `importSave` takes. */
export function exportSave(world: World | undefined): string {
  const { game } = world?.spawn ? rawWorld(world) : fail('exportSave() takes a world, such as app.world.')
  return exportText(game, game.require('saves', 'exportSave()') as SavesFeature)
}

function takeUp(game: RawGame, schema: Schema, { text, base, problem }: StorageNews): void {
  const status = game.rawShared(SaveStatus)
  const stored = game.rawShared(Stored)
  status.problem = problem ?? ''
  if (text === undefined) return
  const mine = valuesOf(game, schema)
  const data = text === null ? null : read(game, schema, text)
  if (data === undefined) status.problem = 'newer'
  stored.writable = data !== undefined
  stored.newer = stored.writable ? '' : text!
  if (data) {
    adopt(game, schema, data)
    status.loaded = true
    stored.data = data
  }
  stored.values = valuesOf(game, schema)
  if (base === undefined) return
  // This page has changes that storage lacks. Whatever then differs from `values` is written as the tick ends.
  if (!data) return void (stored.values = [])
  const before = valuesIn(game, schema, readable(schema, base))
  setValues(game, schema, merge(before, mine, valuesIn(game, schema, data)))
}

/** Null if it is damaged, and nothing if a later build wrote it. */
function read(game: RawGame, schema: Schema, text: string): SaveData | null | undefined {
  try {
    return readSave(text, schema)
  } catch (error) {
    game.rawShared(SaveStatus).problem = 'corrupt'
    game.tell(savesService, { type: 'store', text, aside: true })
    game.warn(`The saved data could not be read, and was kept aside: ${(error as Error)?.message}`)
    return null
  }
}

/** A save that could not be read gave the game nothing. */
function readable(schema: Schema, text: string | null): SaveData | null {
  try {
    return (text && readSave(text, schema)) || null
  } catch {
    return null
  }
}

function storeChanges(game: RawGame, schema: Schema): void {
  const stored = game.rawShared(Stored)
  if (!stored.writable || !differs(game, schema, stored.values)) return
  const text = currentSave(game, schema)
  stored.values = valuesOf(game, schema)
  game.tell(savesService, { type: 'store', text })
}
