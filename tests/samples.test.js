// What each release has stored opens whole. docs/reliability.md says what to do when one of these fails.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { ResumeStatus, saveState, SaveStatus } from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { upgrade } from '../systems/resume/version-1.js'
import game from './samples/game.js'
import { assets, FOLDER, observe, SAVE_KEY, versions } from './samples/observe.js'
import { describeDefinitions } from './support/definitions.js'

const now = await versions()
const releases = readdirSync(FOLDER).filter((name) => name.startsWith('engine'))
const storageOf = (items) => ({
  getItem: (key) => items[key] ?? null,
  setItem: (key, text) => (items[key] = text),
})

// Formats may change until a release, so only then are their samples written.
const unreleased = /^## Unreleased$/m.test(readFileSync('CHANGELOG.md', 'utf8'))

test('each release has samples, from "npm run samples"', () => {
  expect(releases).toContain('engine1-recording1-state1-save1')
  expect(unreleased || releases.includes(now.name)).toBe(true)
})

describe.each(releases)('%s', (release) => {
  const read = (file) => readFileSync(`${FOLDER}/${release}/${file}`, 'utf8')
  const { engine, state, seen, builtIns } = JSON.parse(read('expected.json'))
  const named = (kind) => Object.keys(seen).filter((file) => file.startsWith(kind))

  test('its save opens', async () => {
    const player = await launch(game, { assets, storage: storageOf({ [SAVE_KEY]: read('save.json') }) })
    const { tally, volume } = observe(player)
    expect({ ...player.world.shared(SaveStatus) }).toEqual({ loaded: true, problem: '' })
    expect([tally, volume]).toEqual([seen['save.json'].tally, seen['save.json'].volume])
  })

  test.each(named('recording'))(
    '%s plays to the same end, with the same hashes unless ENGINE was raised',
    async (file) => {
      const player = await replay(game, read(file), { assets })
      expect([player.tick, observe(player)]).toEqual([JSON.parse(read(file)).ticks, seen[file]])
    },
  )

  test.each(named('state'))('%s opens, and plays on', async (file) => {
    const player = await launch(game, { assets, state: read(file) })
    expect(observe(player)).toEqual(seen[file].first)
    await player.step(30)
    expect([observe(player), engine === now.engine && player.hash()]).toEqual([
      seen[file].later,
      engine === now.engine && seen[file].hash,
    ])
    const back = await launch(game, { assets, storage: storageOf({ [`${SAVE_KEY}:state`]: read(file) }) })
    expect([back.world.shared(ResumeStatus).resumed, back.warnings]).toEqual([true, []])
  })

  /** As today's release would have written it. */
  function upgraded(json) {
    if (state === 1) upgrade(json)
    return { ...json, version: now.state }
  }

  test.each(['state-dialog.json', 'state-playing.json'])('no value of %s is dropped', async (file) => {
    const { world } = await launch(game, { assets, state: read(file) })
    expect(JSON.parse(saveState(world))).toMatchObject(upgraded(JSON.parse(read(file))))
  })

  test('every built-in keeps its name, its fields and their defaults, or is upgraded', async () => {
    const parts = Object.fromEntries(Object.entries(builtIns).map(([name, fields]) => [`@${name}`, fields]))
    // An upgrade looks for each component only where it can be.
    upgraded({ shared: parts, worlds: [{ locals: parts, entities: { 1: parts } }] })
    expect(await describeDefinitions()).toMatchObject(parts)
  })

  test.runIf(existsSync(`${FOLDER}/${release}/definitions.json`))(
    'so does all that its features define',
    async () => {
      const stored = JSON.parse(read('definitions.json'))
      expect(Object.keys(stored).length).toBeGreaterThan(Object.keys(builtIns).length)
      expect(await describeDefinitions()).toMatchObject(stored)
    },
  )
})
