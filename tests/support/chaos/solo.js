// One page, whose input, files, storage and services all misbehave, and whose time is turned back.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as kata from 'kata2d'
import { Board, matchOf } from 'kata2d/net'
import { launch, replay } from 'kata2d/testing'
import { Tally } from '../everything.js'
import { range } from '../games.js'
import { FILES, game } from './game.js'
import { Hands, WAYS_TO_LET_GO } from './hands.js'
import { Outside } from './outside.js'
import { BOARDS, Score } from './yard.js'

/** The files whose damage a loader can tell. */
const FRAGILE = ['far.png', 'far.json', 'far.png', 'far.json', 'hero.aseprite', 'pack.png', 'yonder.tmx']

/** The scenes that cost little, where a page spends the ticks outside its tour. */
const HOME = ['lobby', 'far']

/** In a run, `player.world` is of the game inside the game. */
const outerWorld = (player) => player.worldOf(player.scenes[0])

const isWatching = (player) =>
  player.scenes[0].endsWith('-board') && outerWorld(player).shared(Board).status === 'watching'

export class Solo {
  #roll
  #census
  #folder
  #player
  #hands
  #outside
  /** The runs that the server has accepted. */
  #entries = []
  /** Hashes by tick, of the branch that the run is on. */
  #marks = new Map()
  #kept
  #items = new Map()
  #fault
  #broken = new Set(Object.keys(FILES))
  #storage = {
    getItem: (key) => (this.#fault === 'SecurityError' ? this.#refuse() : (this.#items.get(key) ?? null)),
    setItem: (key, text) => void (this.#fault ? this.#refuse() : this.#items.set(key, text)),
  }

  constructor(roll, census, folder) {
    this.#roll = roll
    this.#census = census
    this.#folder = folder
    this.#outside = new Outside(roll, census, folder)
  }

  /** One visit to the game, which spends `tourTicks` on one of its `TOURS`. The next finds what this one left in storage. */
  async visit(ticks, tour, tourTicks) {
    const roll = this.#roll
    this.#mendFiles()
    const player = (this.#player = await launch(game, {
      assets: this.#folder,
      seed: roll(1e9),
      reducedMotion: !roll(5),
      languages: this.#pick([['en'], ['pt-BR', 'en']]),
      loadTicks: () => (roll(3) ? roll(12) : 0),
      storage: this.#storage,
      services: this.#outside.services,
    }))
    this.#hands = new Hands(player, roll, this.#census, { fair: tour === 'run' })
    this.#marks = new Map()
    this.#kept = undefined
    const from = roll(ticks - tourTicks)
    for (let tick = 0; tick < ticks; tick++) {
      const touring = tick >= from && tick < from + tourTicks
      this.#hands.fidget()
      if (touring && (tick - from) % 30 === 0) this.#setOut(tour)
      if (tick === from + tourTicks) await this.#endTour()
      else if (!touring && !HOME.includes(player.scenes[0]) && !roll(5)) player.send('leave')
      await this.#upset(touring)
      await this.#tick()
      this.#look()
      // A change of scene is over too soon for chance to find.
      if (!player.world.input.active && !roll(20)) await this.#rollBack()
      if (!roll(12)) this.#marks.set(player.tick, player.hash())
    }
    await this.#calm()
    if (player.world.shared(kata.ResumeStatus).resumed) this.#count('returns to a stored state')
    if (roll(3)) player.deactivate()
    await this.#step()
    const again = await replay(game, JSON.stringify(player.recording()), { assets: this.#folder })
    assert.equal(again.hash(), player.hash(), 'The replay differs.')
    this.#count('replays')
    for (const [key, text] of this.#items) {
      if (roll(6) || key.includes(':kept')) continue
      this.#items.set(key, text.slice(0, roll(text.length)))
      this.#count('stored texts cut short')
    }
    if (tour === 'run') await this.#playTwice()
  }

  /** Starts the tour, or starts it again if chance has brought the page home. */
  #setOut(tour) {
    const player = this.#player
    if (![...HOME, 'results'].includes(player.scenes[0]) && this.#roll(8)) return
    const entry = tour === 'run' && !this.#roll(3) && this.#pick(this.#entries)
    if (entry) player.send('watch', [BOARDS.findIndex(({ rules }) => rules.name === entry.board), entry.id])
    else player.send(tour, this.#roll(6))
  }

  /** Steps until a tick has really run. What the hands do while a service suspends the game is lost. */
  async #tick() {
    const { tick } = this.#player
    await this.#step()
    for (let steps = 0; this.#player.tick === tick; steps++) {
      assert.ok(steps < 100, 'The game stays suspended.')
      this.#count('steps that a service has suspended')
      this.#hands.fidget()
      await this.#step()
    }
  }

  #look() {
    const player = this.#player
    this.#census.look(player)
    const accepted = this.#outside.takeAccepted()
    this.#entries.push(...accepted)
    this.#census.count('runs verified', accepted.length)
    if (player.scenes[0].endsWith('-board'))
      this.#count(isWatching(player) ? 'ticks of a watched run' : 'ticks of a trusted run')
    if (player.scenes[0].endsWith('-match') && matchOf(player.worldOf(player.scenes[0])))
      this.#count('ticks of a match on one device')
  }

  /** The server must give an honest run the score that its page saw, and refuse one whose page has been meddled with. */
  async #playTwice() {
    const [roll, outside] = [this.#roll, this.#outside]
    await outside.answer(true)
    outside.takeAccepted()
    const player = await launch(game, { assets: this.#folder, services: outside.services })
    const hands = new Hands(player, roll, this.#census, { fair: true, travels: false })
    for (const cheats of [false, true]) {
      const choice = roll(6)
      const { scene } = BOARDS[choice % 2].rules
      let meddled = !cheats
      player.send('run', choice)
      for (let ticks = 0; !ticks || outerWorld(player).shared(Board).status !== 'sending'; ticks++) {
        assert.ok(ticks < 1000, 'A run does not end.')
        await outside.answer(true)
        if (player.scenes.includes(scene.name)) {
          hands.fidget()
          if (!meddled) player.worldOf(scene).local(Score).points += 1000
          meddled = true
        }
        await player.step()
      }
      const { score } = outerWorld(player).shared(Board)
      await outside.answer(true)
      await player.step(2)
      const [verdict] = outside.verdicts.splice(0)
      if (cheats)
        assert.match(`${verdict.error}`, /has been changed/, 'A run that was meddled with is accepted.')
      else
        assert.deepEqual(
          [verdict.error, verdict.score],
          [undefined, score],
          'The server gives a run another score.',
        )
      assert.equal(outerWorld(player).shared(Board).status, cheats ? 'failed' : 'accepted')
      this.#count(cheats ? 'meddled runs refused' : 'runs verified')
      if (!cheats) await this.#watch(player, choice % 2, verdict)
    }
  }

  /** A run that is watched must end with the score that it is listed with. */
  async #watch(player, board, entry) {
    const { scene } = BOARDS[board].rules
    let seen
    player.send('watch', [board, entry.id])
    for (let ticks = 0; seen === undefined || isWatching(player); ticks++) {
      assert.ok(ticks < 1000, 'A watched run does not end.')
      await this.#outside.answer(true)
      await player.step()
      if (!player.scenes.includes(scene.name)) continue
      seen = player.worldOf(scene).local(Score).final
      this.#count('ticks of a watched run')
    }
    assert.equal(seen, entry.score, 'A watched run ends with another score.')
    this.#entries.push(entry)
  }

  /** The tour is short and has most to go wrong, so it is upset more often. */
  async #upset(touring) {
    const [player, roll] = [this.#player, this.#roll]
    const choice = roll(touring ? 200 : 600)
    if (choice < 6) this.#breakFile(this.#pick(FRAGILE))
    else if (choice < 18) this.#mendFiles()
    else if (choice < 24)
      this.#fault = this.#pick([undefined, undefined, 'QuotaExceededError', 'SecurityError'])
    else if (choice < 30) this.#keep()
    else if (choice < 33) await this.#restore()
    else if (choice < 34) await this.#seek()
    else if (choice < 36) await this.#resume()
    else if (choice < 39) await this.#calm()
    else if (choice < 50) await this.#operate(this.#pick(player.controls))
    else if (choice < 51) await this.#import()
    else if (choice < 53) player.send('news', roll(99))
    else if (choice < 55 && touring) await this.#comparePictures()
  }

  async #operate(control) {
    if (
      !control?.operable ||
      !control.label ||
      this.#player.controls.filter(({ label }) => label === control.label)[1]
    )
      return
    const value = { slider: this.#roll(30) / 10 - 1, textbox: '名\n😀'.repeat(this.#roll(9)) }[control.role]
    await this.#step(() => this.#player.operate(control.label, value))
  }

  async #endTour() {
    for (const way of WAYS_TO_LET_GO) await this.#calm(way)
    this.#breakFile(this.#pick(['far.png', 'far.json']))
    this.#player.keyDown('KeyG')
    this.#player.keyUp('KeyG')
  }

  async #rollBack() {
    this.#keep()
    for (const _ of range(3)) await this.#step()
    await this.#restore()
  }

  #keep() {
    this.#kept = [this.#player.snapshot(), this.#player.hash(), new Map(this.#marks)]
  }

  /** Whatever has been drawn since, a moment that is restored must look as it did. */
  async #comparePictures() {
    const player = this.#player
    const look = async () =>
      (await player.screenshot({ scale: 120 / Math.max(width, height), text: false })).data
    this.#mendFiles()
    await this.#step(() => player.step(0))
    const { width, height } = player.world.screen
    if (width > height * 20 || height > width * 20) return
    const [before, scenes] = [await look(), player.scenes]
    this.#keep()
    for (const _ of range(3)) {
      this.#hands.fidget()
      await this.#step()
    }
    await this.#restore()
    assert.ok(
      Buffer.from(before).equals(Buffer.from(await look())),
      `A restored picture of ${scenes} differs.`,
    )
    this.#count('pictures compared')
  }

  /** An exported save brings back what it held, and a damaged one changes nothing. */
  async #import() {
    const player = this.#player
    if (player.paused) return
    const damaged = !this.#roll(3)
    const text = kata.exportSave(outerWorld(player))
    const { attempts } = outerWorld(player).shared(kata.SaveImport)
    await this.#step(() => player.importSave(damaged ? text.slice(0, this.#roll(text.length)) : text))
    assert.deepEqual(
      { ...outerWorld(player).shared(kata.SaveImport) },
      { attempts: attempts + 1, problem: damaged ? 'corrupt' : '' },
    )
    this.#count('saves imported')
  }

  async #restore() {
    if (!this.#kept) return
    const [snapshot, hash, marks] = this.#kept
    this.#player.restore(snapshot)
    assert.equal(this.#player.hash(), hash, `A restore to tick ${snapshot.tick} differs.`)
    this.#marks = new Map(marks)
    this.#forgetFuture()
    this.#count('restores')
  }

  async #seek() {
    const player = this.#player
    // What the recording says has arrived must be there.
    this.#mendFiles()
    await this.#step(() => player.step(0))
    const recent = [...this.#marks].slice(-8)
    const stops = [
      !this.#roll(4) && this.#pick([...this.#marks]),
      [player.tick, player.hash()],
      this.#pick(recent),
    ]
    for (const [tick, hash] of stops.filter(Boolean)) {
      await player.seek(tick)
      assert.equal(player.hash(), hash, `A seek to tick ${tick} differs.`)
      this.#count('seeks')
    }
    this.#forgetFuture()
  }

  /** Files may yet arrive in this tick, so its hash goes too. */
  #forgetFuture() {
    for (const tick of this.#marks.keys()) if (tick >= this.#player.tick) this.#marks.delete(tick)
  }

  async #resume() {
    const player = this.#player
    // A file that is on its way would arrive in another tick.
    const state = kata.saveState(outerWorld(player))
    if (JSON.parse(state).assets.some(([, load]) => load === 'loading') || player.world.loading.progress < 1)
      return
    this.#mendFiles()
    const twin = await launch(game, { state, assets: this.#folder, storage: this.#storage })
    // What storage holds, and whether it works, is news to the twin.
    const entities = (each) => JSON.parse(kata.saveState(outerWorld(each))).worlds
    assert.deepEqual(entities(twin), entities(player))
    this.#count('saved states opened')
  }

  /** Everything lets go and works again. Then nothing may be held, and the game must answer and save. */
  async #calm(way) {
    const player = this.#player
    this.#mendFiles()
    this.#fault = undefined
    this.#hands.grab()
    await this.#step()
    while (player.paused) await this.#step()
    this.#hands.letGo(way)
    const busy = () =>
      player.paused ||
      player.scenes.includes('pause') ||
      player.world.loading.progress < 1 ||
      !player.world.input.active ||
      !player.controls.some(({ operable }) => operable)
    for (let ticks = 0, quiet = 0; ticks < 3 || quiet < 1; ticks++, quiet = busy() ? -1 : quiet + 1) {
      assert.ok(ticks < 100, `The game is stuck in ${player.scenes}.`)
      const retry = ticks > 2 && player.controls.some(({ label }) => label === 'Retry')
      await this.#step(() => (retry ? player.operate('Retry') : player.step()))
    }
    // A run that is watched has the fingers of whoever played it.
    this.#hands.assertAtRest(isWatching(player) ? player.scenes.slice(0, 1) : player.scenes)
    assert.ok(Number.isFinite(player.world.shared(Tally).count))
  }

  /** A test's player rejects when a file fails, where a page would report it and go on. */
  async #step(work = () => this.#player.step()) {
    try {
      await this.#outside.answer()
      await work()
    } catch (error) {
      if (!Object.hasOwn(FILES, error.url) || error.recording) throw error
      this.#count('failed loads')
      await this.#step(() => this.#player.step(0))
    }
  }

  #breakFile(name) {
    this.#broken.add(name)
    writeFileSync(join(this.#folder, name), '{')
  }

  #mendFiles() {
    for (const name of this.#broken) writeFileSync(join(this.#folder, name), FILES[name])
    this.#broken.clear()
  }

  #refuse() {
    this.#count('storage faults')
    throw new DOMException('Storage has failed.', this.#fault)
  }

  #pick(list) {
    return list[this.#roll(list.length)]
  }

  #count(name) {
    this.#census.count(name)
  }
}
