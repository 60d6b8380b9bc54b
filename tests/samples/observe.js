// What a release stored beside its samples, and what a later one is compared with.
import { saveState, Volume } from 'kata2d'
import { launch } from 'kata2d/testing'
import { DEFINITION } from '../../src/ecs/freeze.js'
import { builtIns } from '../../systems/resume/built-ins.js'
import game, { Tally } from './game.js'

export const FOLDER = 'tests/samples'
export const assets = `${FOLDER}/files`
export const SAVE_KEY = 'kata2d:sample'

/** What the player of the game would see, whatever the engine's hashes are. */
export function observe({ world, scenes, controls, playing }) {
  return asJson({
    scenes,
    tally: { ...world.shared(Tally) },
    volume: world.shared(Volume).music,
    controls: controls.map(({ label, value }) => [label, value]),
    playing: playing.map(({ url }) => url),
  })
}

/** Of this release. The name of its samples' folder is made of them. */
export async function versions() {
  const player = await launch(game, { assets })
  await player.tap('Toggle')
  const { engine, version } = player.recording()
  const state = JSON.parse(saveState(player.world)).version
  const save = JSON.parse(player.storage.getItem(SAVE_KEY)).version
  return { engine, state, name: `engine${engine}-recording${version}-state${state}-save${save}` }
}

/** A state names these, and leaves out the fields that are at their defaults. */
export function describeBuiltIns() {
  const entries = builtIns().flatMap((each) =>
    DEFINITION in each
      ? [[each[DEFINITION], asJson(each.defaults ?? {})]]
      : Object.keys(each).map((key) => [key, {}]),
  )
  return Object.fromEntries(entries)
}

const asJson = (data) =>
  JSON.parse(
    JSON.stringify(data, (_, value) =>
      typeof value === 'number' && !Number.isFinite(value) ? `${value}` : value,
    ),
  )
