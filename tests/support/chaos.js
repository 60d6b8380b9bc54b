// Plays a game that uses every built-in while all that is outside it misbehaves, as a seed says.
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as kata from 'kata2d'
import { Grabbable } from 'kata2d/rigid'
import { launch, replay } from 'kata2d/testing'
import { everything, field, keys, Tally } from './everything.js'
import { dice, range, RED, stripUrl } from './games.js'
import { WORKSHOP, workshop } from './workshop.js'

const FILES = { 'far.png': Buffer.from(stripUrl([RED]).split(',')[1], 'base64'), 'far.json': '7' }
const KEYS = 'ArrowLeft ArrowRight ArrowDown Space Tab Enter Escape ShiftLeft PadA PadUp KeyG KeyP'.split(' ')
const VISITS = 4
const WAYS_TO_LET_GO = ['cancel', 'deactivate', 'up']
const POINTERS = range(4)

const picture = kata.sheet('far.png')
const note = kata.json('far.json')
const home = kata.handler('home', () => (world) => world.go(lobby))
const score = kata.handler('score', () => (world) => void (world.shared(Tally).count += world.random()))

/** The full game's scenes take far longer to run, so most ticks are spent here. */
const lobby = kata.scene('lobby', {
  gestures: { tap: score(), swipe: score(), pinch: score() },
  setup(world) {
    world.spawn(kata.button({ text: 'Score', x: 240, y: 100, onClick: score() }))
    world.spawn(kata.Transform({ x: 240, y: 300 }), kata.Box({ width: 99, height: 99 }), kata.Draggable)
    world.spawn(kata.actionButton({ action: 'jump' }))
  },
})

/** Its files are on disk and are loaded for every visit, so they can be slow or fail at any time. */
const far = kata.scene('far', {
  assets: [picture, note],
  keepAssets: false,
  below: { tick: true, draw: true },
  transition: kata.slide({ durationMs: 100 }),
  setup(world) {
    world.spawn(kata.Transform({ x: world.data(note) }), kata.Sprite({ sheet: picture }))
    world.spawn(kata.button({ text: 'Home', x: 240, y: 400, onClick: home() }))
  },
})

const travel = kata.system('travel', (world) => {
  const { pressed } = world.input
  if (pressed.includes('KeyG')) world.go(far)
  if (pressed.includes('KeyP') && world.scene !== far) world.push(far)
  if (pressed.includes('Digit1')) world.go(everything.start)
  if (pressed.includes('Digit2')) world.go(field)
  if (pressed.includes('Digit3')) world.go(workshop)
})

const { begin: _begin, ...settings } = everything
const game = kata.game({
  ...settings,
  start: lobby,
  scaling: 'expand',
  use: [
    ...settings.use.filter(({ name }) => name !== 'gestures' && name !== 'resuming'),
    ...WORKSHOP.use,
    kata.gestures,
    kata.resuming('everything'),
    kata.feature('travel', { afterSystems: [travel] }),
  ],
  definitions: [...settings.definitions, ...WORKSHOP.definitions, everything.start, far, home, score],
})

/** How each component is when no finger is down. */
const AT_REST = [
  [kata.ButtonState, ({ state }) => state !== 'pressed'],
  [kata.Slider, ({ pointer }) => pointer === -1],
  [kata.Stick, ({ pointer, x, y }) => pointer === -1 && !x && !y],
  [kata.ActionButton, ({ pointers }) => !pointers.length],
  [Grabbable, ({ held }) => !held],
  [kata.FollowPointer, ({ pointer }) => pointer === -1],
  [kata.ScrollList, ({ pointer, dragging }) => pointer === -1 && !dragging],
]

class Chaos {
  /** How often each thing has happened. */
  counts = {}
  #roll
  #folder
  #player
  #fingers = new Map()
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

  constructor(seed, folder) {
    this.#roll = dice(Math.imul(seed, 0x9e3779b1))
    this.#folder = folder
  }

  /** One visit to the game. The next finds what this one left in storage. */
  async visit(ticks, tourTicks) {
    const roll = this.#roll
    this.#mendFiles()
    const options = { assets: this.#folder, seed: roll(1e9), reducedMotion: !roll(5) }
    const loadTicks = () => (roll(3) ? roll(12) : 0)
    const player = (this.#player = await launch(game, { ...options, loadTicks, storage: this.#storage }))
    this.#marks = new Map()
    this.#kept = undefined
    this.#fingers.clear()
    let pace
    const tour = roll(ticks - tourTicks)
    for (let tick = 0; tick < ticks; tick++) {
      if (tick % 20 === 0) pace = roll(2) ? 1 : 6
      for (let acts = roll(pace) ? 0 : roll(3); acts > 0; acts--) this.#input()
      if (tick === tour) this.#send(`Digit${1 + roll(3)}`)
      if (tick === tour + tourTicks) await this.#endTour()
      await this.#upset(tick >= tour && tick < tour + tourTicks)
      await this.#step()
      this.#count('ticks')
      if (player.scenes.includes('workshop')) this.#count('ticks with rigid bodies, a skeleton and a history')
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
  }

  #send(code) {
    this.#player.keyDown(code)
    this.#player.keyUp(code)
  }

  #input() {
    const [player, roll] = [this.#player, this.#roll]
    const choice = roll(200)
    if (choice < 130) this.#touch()
    else if (choice < 145) player.keyDown(KEYS[roll(KEYS.length - (roll(3) ? 2 : 0))])
    else if (choice < 185) player.keyUp(this.#pick(KEYS))
    else if (choice < 191) player.axis(this.#pick(['LeftStickX', 'LeftStickY']), roll(5) / 2 - 1)
    else if (choice < 193) player.blur()
    else if (choice < 195) player.deactivate()
    else if (choice < 198) player.activate()
    else {
      const side = () => (roll(8) ? 300 + roll(900) : 1 + roll(4000))
      player.resize({ width: side(), height: side(), insets: range(4).map(() => roll(2) * roll(60)) })
      this.#count('resizes')
    }
  }

  #touch(pointer = this.#pick(POINTERS)) {
    const [player, roll] = [this.#player, this.#roll]
    const finger = this.#fingers.get(pointer)
    const choice = roll(40)
    // Now and then a finger lands again without having been seen to lift.
    if (!finger || !choice) {
      const box = roll(3) ? this.#pick(player.controls)?.shown : undefined
      const { x, y, width, height } = box ?? { x: -40, y: -40, width: 560, height: 880 }
      this.#fingers.set(pointer, { pointer, x: x + roll(width), y: y + roll(height) })
      player.down(this.#fingers.get(pointer))
    } else if (choice < 22) {
      const step = () => (roll(81) - 40) / (roll(2) ? 1 : 9)
      player.move(Object.assign(finger, { x: finger.x + step(), y: finger.y + step() }))
    } else {
      this.#fingers.delete(pointer)
      if (choice < 36) return player.up(finger)
      player.cancel(pointer)
      this.#count('cancelled fingers')
    }
  }

  /** The tour is short and has most to go wrong, so it is upset more often. */
  async #upset(touring) {
    const [player, roll] = [this.#player, this.#roll]
    const choice = roll(touring ? 200 : 600)
    if (choice < 6) this.#breakFile(this.#pick(Object.keys(FILES)))
    else if (choice < 18) this.#mendFiles()
    else if (choice < 24)
      this.#fault = this.#pick([undefined, undefined, 'QuotaExceededError', 'SecurityError'])
    else if (choice < 30) this.#keep()
    else if (choice < 33) await this.#restore()
    else if (choice < 35) await this.#seek()
    else if (choice < 37) await this.#resume()
    else if (choice < 40) await this.#calm()
    else if (choice < 50) await this.#operate(this.#pick(player.controls))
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
    this.#breakFile(this.#pick(Object.keys(FILES)))
    this.#send('KeyG')
  }

  async #rollBack() {
    this.#keep()
    for (const _ of range(3)) await this.#step()
    await this.#restore()
  }

  #keep() {
    this.#kept = [this.#player.snapshot(), this.#player.hash(), new Map(this.#marks)]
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
    const stops = [this.#pick([...this.#marks]), [player.tick, player.hash()], this.#pick(recent)]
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
    const state = kata.saveState(player.world)
    if (JSON.parse(state).assets.some(([, load]) => load === 'loading') || player.world.loading.progress < 1)
      return
    this.#mendFiles()
    const twin = await launch(game, { state, assets: this.#folder, storage: this.#storage })
    // What storage holds, and whether it works, is news to the twin.
    const entities = ({ world }) => JSON.parse(kata.saveState(world)).worlds
    assert.deepEqual(entities(twin), entities(player))
    this.#count('saved states opened')
  }

  /** Everything lets go and works again. Then nothing may be held, and the game must answer and save. */
  async #calm(way = this.#pick(WAYS_TO_LET_GO)) {
    const player = this.#player
    this.#mendFiles()
    this.#fault = undefined
    // Fingers land on controls first, so that there is something to stick.
    for (const pointer of POINTERS) if (!this.#fingers.has(pointer)) this.#touch(pointer)
    await this.#step()
    if (way === 'deactivate') player.deactivate()
    for (const pointer of POINTERS) {
      if (way === 'up') player.up(this.#fingers.get(pointer) ?? { pointer, x: 0, y: 0 })
      else if (way === 'cancel') player.cancel(pointer)
    }
    this.#fingers.clear()
    for (const code of KEYS) player.keyUp(code)
    for (const axis of ['LeftStickX', 'LeftStickY']) player.axis(axis, 0)
    player.activate()
    for (
      let ticks = 0;
      ticks < 3 || player.world.loading.progress < 1 || !player.world.input.active;
      ticks++
    ) {
      assert.ok(ticks < 100, `The game is stuck in ${player.scenes}.`)
      const retry = ticks > 2 && player.controls.some(({ label }) => label === 'Retry')
      await this.#step(() => (retry ? player.operate('Retry') : player.step()))
    }
    for (const name of player.scenes) {
      const world = player.worldOf(name)
      const actions = ['left', 'right', 'jump'].filter((action) => keys.held(world, action))
      assert.deepEqual(
        [...world.input.fingers, ...world.input.held, ...actions],
        [],
        `Input is stuck in ${name}.`,
      )
      for (const [component, rests] of [...AT_REST, [kata.Transform, ({ x, y }) => Number.isFinite(x + y)]]) {
        world.each([component], (values) =>
          assert.ok(rests(values), `${component.name} is stuck in ${name}: ${JSON.stringify({ ...values })}`),
        )
      }
    }
    assert.ok(
      player.controls.some(({ operable }) => operable),
      `${player.scenes} has no control.`,
    )
    assert.ok(Number.isFinite(player.world.shared(Tally).count))
    this.#count('checks for stuck input')
  }

  /** A test's player rejects when a file fails, where a page would report it and go on. */
  async #step(work = () => this.#player.step()) {
    try {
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
    this.counts[name] = (this.counts[name] ?? 0) + 1
  }
}

/**
 * Rejects at a crash, stuck input or a divergence. Resolves with how often each thing happened. Each visit spends
 * `tourTicks` in the scenes that have every built-in.
 */
export async function chaos(seed, ticks, tourTicks = 60) {
  const folder = mkdtempSync(join(tmpdir(), 'kata2d-chaos-'))
  try {
    const run = new Chaos(seed, folder)
    for (let visit = 0; visit < VISITS; visit++) await run.visit(ticks / VISITS, tourTicks)
    return run.counts
  } finally {
    rmSync(folder, { recursive: true })
  }
}
