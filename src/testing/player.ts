import type { PlayedSound, PlayingSound } from '../../systems/sound/ears.js'
import { viewportOf } from '../draw/viewport.js'
import { checkOptions, checkPositive, fail, listOf } from '../errors.js'
import type { Recording } from '../kernel/replay/recorder.js'
import type { Game, Simulation } from '../kernel/simulation.js'
import type { Snapshot } from '../kernel/snapshot.js'
import { centerOf, type Direction } from '../maths/geometry.js'
import { charactersOf } from '../text/wrap.js'
import { AXES, axisEvents } from '../world/axes.js'
import type { BrowserRequest, Control } from '../world/control.js'
import type { SaveStorage } from '../world/host.js'
import type { Operation } from '../world/input.js'
import { isKeyCode, isPadCode } from '../world/key-codes.js'
import { screenOf } from '../world/screen-of.js'
import type { Scene, System, World } from '../world/types.js'
import { aimAt, findControl } from './aim.js'
import { checkPlace, type Hands, type PointerOptions } from './hands.js'
import { takeScreenshot, type Screenshot } from './screenshot.js'
import { along, around, stroke, toward, type Step } from './strokes.js'
import type { TestHost } from './test-host.js'

/** A control's label, or a point on screen in logical pixels. */
export type Target = string | PointerOptions

/** Whose pad a button or a stick is on. The default is seat 0. */
export interface SeatOptions {
  readonly seat?: number
}

/** Plays a game with no browser, as a person would, and says what the game did. */
export class Player {
  /** Every command that the game has sent, oldest first. */
  readonly commands: string[]
  /** Everything that it has had a screen reader say. */
  readonly announcements: string[]
  /** What a browser would have shown as warnings in its console. */
  readonly warnings: string[]
  /** Everything that its buttons have asked of the browser. */
  readonly requests: BrowserRequest[]
  /** Every sound that has begun: effects, music and loops. */
  readonly sounds: PlayedSound[]
  /** Give it to another launch to come back to the game. */
  readonly storage: SaveStorage
  readonly #host: TestHost
  /** In a match, one player's ticks are everyone's. */
  readonly #step: (ticks: number) => Promise<void>
  readonly #game: Game
  readonly #simulation: Simulation
  readonly #hands: Hands

  /** @internal */
  constructor(host: TestHost, step = (ticks: number) => host.step(ticks)) {
    this.#host = host
    this.#step = step
    this.#game = host.game
    this.#simulation = host.simulation
    this.#hands = host.hands
    this.commands = host.commands
    this.announcements = host.announcements
    this.warnings = host.warnings
    this.requests = host.requests
    this.sounds = host.sounds
    this.storage = host.storage
  }

  /** Ticks that this run has had, which is what `seek` and a recording count. `world.tick` counts a scene's own. */
  get tick(): number {
    return this.#simulation.tick
  }

  /** The scenes' names, bottom first. */
  get scenes(): string[] {
    return this.#simulation.worlds.map((world) => world.scene.name)
  }

  /** The top scene's world. */
  get world(): World {
    return this.#simulation.worlds.at(-1)!
  }

  /** What can be operated now, or has a state to tell, in reading order. */
  get controls(): Control[] {
    return this.#simulation.controls()
  }

  /** The music and the loops that are going now. */
  get playing(): PlayingSound[] {
    return this.#host.ears.playing
  }

  /** Whether a service with `suspend` has yet to answer. Until it does, `step` runs no tick. */
  get paused(): boolean {
    return this.#host.services.suspended
  }

  /** The control that has the keyboard's focus. */
  get focused(): Control | undefined {
    return this.controls.findLast((control) => control.focused)
  }

  /** The world of a scene anywhere on the stack. */
  worldOf(scene: Scene<never> | string): World {
    const name = typeof scene === 'string' ? scene : scene.name
    return (
      this.#simulation.worlds.findLast((world) => world.scene.name === name) ??
      fail(`Scene '${name}' is not on the stack, which has ${listOf(this.scenes)}.`)
    )
  }

  /** Runs ticks. The first gets the queued input. Rejects if the game throws or a file fails to load. */
  async step(ticks = 1): Promise<void> {
    if (!(Number.isInteger(ticks) && ticks >= 0)) fail(`step() takes a whole number of ticks, not ${ticks}.`)
    await this.#step(ticks)
  }

  /** Runs ticks until no transition or load is in progress. */
  async settle(): Promise<void> {
    await this.step(0)
    for (let ticks = 0; this.#simulation.inTransition || this.#simulation.waiting; ticks++) {
      if (ticks > 60 * this.#game.tickRate) fail(`The game was still changing scene after ${ticks} ticks.`)
      await this.step()
    }
  }

  /** Presses for one tick and releases in the next. A label that a finger could not reach throws. */
  async tap(target: Target): Promise<void> {
    await this.hold(target, 1)
  }

  async doubleTap(target: Target): Promise<void> {
    const point = this.#aim(target)
    await this.tap(point)
    await this.tap(point)
  }

  /** Presses for some ticks, by default long enough for the `hold` gesture, and releases in the next. */
  async hold(target: Target, ticks = Math.ceil(this.#game.tickRate * 0.6)): Promise<void> {
    await this.#play(stroke([this.#aim(target)], 0, ticks - 1, (from) => from))
  }

  /** Moves a finger in a straight line, and rests before lifting it, so that nothing is flung. */
  async drag(from: Target, to: Target, options: { ticks?: number } = {}): Promise<void> {
    checkOptions('drag()', options, 'ticks')
    const { ticks = 10 } = options
    const end = typeof to === 'string' ? centerOf(findControl(this.#simulation, to).box) : this.#aim(to)
    await this.#play(stroke([this.#aim(from)], ticks, Math.ceil(this.#game.tickRate / 5), toward(end)))
  }

  /** Flicks a finger, which lifts while it is moving. By default it starts at the centre of the screen. */
  async swipe(
    direction: Direction,
    options: { from?: Target; distance?: number; ticks?: number } = {},
  ): Promise<void> {
    checkOptions('swipe()', options, 'from distance ticks')
    const {
      from = centerOf(this.world.screen),
      distance = 120,
      ticks = Math.ceil(this.#game.tickRate / 8),
    } = options
    const start = this.#aim(from)
    await this.#play(stroke([start], ticks, -1, toward(along(start, direction, distance))))
  }

  /** Two fingers, `spread` apart, that part by `scale` and turn clockwise by `rotation` about their centre. */
  async pinch(options: {
    at?: Target
    scale?: number
    rotation?: number
    spread?: number
    ticks?: number
  }): Promise<void> {
    checkOptions('pinch()', options, 'at scale rotation spread ticks')
    const { at = centerOf(this.world.screen), scale = 1, rotation = 0, spread = 100, ticks = 10 } = options
    const { x, y } = this.#aim(at)
    const fingers = [-1, 1].map((side) => ({ x: x + (side * spread) / 2, y }))
    await this.#play(stroke(fingers, ticks, 1, around({ x, y }, scale, rotation)))
  }

  /** Turns the wheel, by logical pixels, and runs a tick. */
  async wheel(target: Target, options: { deltaX?: number; deltaY?: number }): Promise<void> {
    checkOptions('wheel()', options, 'deltaX deltaY')
    const { deltaX = 0, deltaY = 0 } = options
    if (![deltaX, deltaY].every(Number.isFinite))
      fail(`A wheel turns by numbers, not by (${deltaX}, ${deltaY}).`)
    const { x, y } = this.#aim(target)
    this.#hands.send({ type: 'wheel', x, y, deltaX, deltaY })
    await this.step()
  }

  /** Holds keys or pad buttons for some ticks, and releases them in the next: `Enter`, `Shift+Tab`, `PadA`. */
  async press(codes: string, ticks = 1, options?: SeatOptions): Promise<void> {
    const keys = codes.split('+').map((code) => (code === 'Shift' ? 'ShiftLeft' : code))
    for (const code of keys) this.keyDown(code, options)
    await this.step(ticks)
    for (const code of keys) this.keyUp(code, options)
    await this.step()
  }

  /** Focuses a text field and types over what it holds, a character a tick. A final `\n` is Enter. */
  async type(label: string, text: string): Promise<void> {
    const { entity, role } = findControl(this.#simulation, label)
    if (role !== 'textbox') fail(`Cannot type in '${label}', which is a ${role}.`)
    this.#aim(label)
    this.#hands.send({ type: 'focus', entity })
    let value = ''
    for (const character of ['', ...charactersOf(text)]) {
      const operation: Operation =
        character === '\n' ? { type: 'activate' } : { type: 'set', value: (value += character) }
      this.#hands.send({ type: 'operate', entity, operation })
      await this.step()
    }
  }

  /** Operates a control as a screen reader does, wherever it is: sets its value, or with none, presses it. */
  async operate(label: string, value?: number | string): Promise<void> {
    const { entity } = findControl(this.#simulation, label)
    this.#hands.send({
      type: 'operate',
      entity,
      operation: value === undefined ? { type: 'activate' } : { type: 'set', value },
    })
    await this.step()
  }

  down(at: PointerOptions): void {
    this.#hands.point('down', at)
  }

  /** Moving a pointer that is not down hovers, as a mouse does. */
  move(at: PointerOptions): void {
    this.#hands.point('move', at)
  }

  up(at: PointerOptions): void {
    this.#hands.point('up', at)
  }

  /** The system takes a finger away, as it does for an incoming call. */
  cancel(pointer = 0): void {
    this.#hands.cancel(pointer)
  }

  /** Takes a `KeyboardEvent.code`, such as `ArrowLeft` or `KeyA`, or a pad's button, such as `PadA`. */
  keyDown(code: string, options?: SeatOptions): void {
    this.#key('keydown', code, options)
  }

  keyUp(code: string, options?: SeatOptions): void {
    this.#key('keyup', code, options)
  }

  /** Moves a stick, a trigger or the device's tilt, such as `LeftStickX` or `TiltX`, to a value from -1 to 1. */
  axis(name: string, value: number, options: SeatOptions = {}): void {
    checkOptions('axis()', options, 'seat')
    if (!Object.hasOwn(AXES, name))
      fail(`There is no axis '${name}'. There are ${listOf(Object.keys(AXES))}.`)
    if (!(Math.abs(value) <= 1)) fail(`An axis goes from -1 to 1, not to ${value}.`)
    if (!name.startsWith('Tilt')) this.#hands.pad(options.seat ?? 0, name, value)
    else for (const event of axisEvents(name, value)) this.#hands.send(event)
  }

  /** The game loses the keyboard. Every key lets go. */
  blur(): void {
    this.#hands.send({ type: 'blur' })
  }

  /** The player switches to another app. Every finger and key lets go. */
  deactivate(): void {
    this.#hands.send({ type: 'deactivate' })
  }

  /** The player comes back. The game hears what other launches have put in its storage meanwhile. */
  activate(): void {
    this.#hands.send({ type: 'activate' })
  }

  /** Sends plain data to the scenes' `onMessage`, as `app.send` does. The next tick gets it. */
  send(name: string, data?: unknown): void {
    this.#host.services.send(name, data)
  }

  /** Gives the game a file that `exportSave` made, as a button with `request: 'importSave'` does, and runs a tick. */
  async importSave(text: string): Promise<void> {
    this.#host.services.tellNamed('saves', { type: 'import', text }, 'importSave()')
    await this.step()
  }

  /** Gives the game a screen of this size. The insets are in the same units, from the top clockwise. */
  resize(screen: {
    width: number
    height: number
    insets?: readonly [number, number, number, number]
  }): void {
    const { width, height, insets = [0, 0, 0, 0] } = screen
    checkPositive('The width', width)
    checkPositive('The height', height)
    if (insets.length !== 4 || !insets.every(Number.isFinite))
      fail(`Insets are four numbers, from the top clockwise, not ${JSON.stringify(insets)}.`)
    this.#host.screen = {
      ...this.#host.screen,
      ...screenOf(this.#game, viewportOf(this.#game, width, height), insets),
    }
    this.#hands.send(this.#host.screen)
  }

  /** Runs one system alone on a world, with no tick around it. `inputSystem` takes the queued input. */
  run(system: System, world = this.world): void {
    this.#host.run(system, world)
  }

  /**
   * The picture after the last tick, at logical size unless `scale` says otherwise. A `blend` below 1 gives
   * what a display shows on the way there from the tick before. With `text` false, it leaves out text in
   * system and web fonts, which differs between machines.
   */
  async screenshot(options: { scale?: number; blend?: number; text?: boolean } = {}): Promise<Screenshot> {
    checkOptions('screenshot()', options, 'scale blend text')
    const { scale = 1, blend = 1, text = true } = options
    checkPositive('The scale', scale)
    await this.step(0)
    const { width, height } = this.world.screen
    const size = { width: Math.round(width * scale), height: Math.round(height * scale), blend, text }
    const warn = (message: string) => this.warnings.includes(message) || this.warnings.push(message)
    return takeScreenshot(this.#game, this.#simulation.drawList, this.#host.loads.loader.imageOf, warn, size)
  }

  /** The whole state of the game, and the input that is queued for its next tick. */
  snapshot(): Snapshot {
    return this.#host.snapshot()
  }

  /** Goes back, or forward, to a snapshot. Worlds and handles stay valid. */
  restore(snapshot: Snapshot): void {
    this.#host.restore(snapshot)
  }

  /** The run so far, which `replay` plays again. */
  recording(): Recording {
    return this.#simulation.recording()
  }

  /** Goes to any tick of the run, and repeats no sound or save. The next `step` drops what came after it. */
  async seek(tick: number): Promise<void> {
    await this.#host.seek(tick)
  }

  /** Equal for equal states, in any engine. */
  hash(): string {
    return this.#simulation.hash()
  }

  #aim(target: Target): PointerOptions {
    if (typeof target === 'string') return aimAt(this.#simulation, target)
    if (typeof target !== 'object' || !target)
      fail(`A target is a label, or a place such as { x: 10, y: 20 }, not ${target}.`)
    return checkPlace(target)
  }

  #key(type: 'keydown' | 'keyup', code: string, options: SeatOptions = {}): void {
    checkOptions('A key', options, 'seat')
    if (!isKeyCode(code)) fail(`Keys go by their code, such as 'KeyA' or 'Space', not '${code}'.`)
    if (isPadCode(code)) this.#hands.pad(options.seat ?? 0, code, +(type === 'keydown'))
    else this.#hands.send({ type, code })
  }

  /** Sends each step of a stroke and then runs a tick. Its fingers are ones that are not down already. */
  async #play(steps: readonly Step[]): Promise<void> {
    const free = this.#hands.freePointers(steps[0].length)
    for (const step of steps) {
      for (const { type, finger, pointer = free[finger], x, y } of step)
        this.#hands.point(type, { pointer, x, y })
      await this.step()
    }
  }
}
