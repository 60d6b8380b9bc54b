import type { Asset } from '../assets/asset.js'
import { Loader } from '../assets/loader.js'
import { screenOf, viewportOf } from '../draw/viewport.js'
import { checkPositive, fail, listOf } from '../errors.js'
import { centreOf } from '../maths/geometry.js'
import { Deck, type DeckOptions } from '../replay/deck.js'
import type { Recording } from '../replay/recorder.js'
import { StateKeeper } from '../resume/keeper.js'
import { Keeper, type SaveStorage } from '../saves/keeper.js'
import type { Control, Game, Request } from '../simulation.js'
import { charactersOf } from '../text/wrap.js'
import { AXES, axisEvents } from '../world/axes.js'
import type { Operation, ResizeInput } from '../world/input.js'
import type { Scene } from '../world/scene.js'
import type { Snapshot } from '../world/snapshot.js'
import type { System } from '../world/system.js'
import type { World } from '../world/types.js'
import { aimAt, findControl } from './aim.js'
import { fetchersOf } from './fetchers.js'
import { Hands, type HandsSnapshot, type PointerOptions } from './hands.js'
import type { StoredImage } from './images.js'
import type { LaunchOptions } from './launch.js'
import { takeScreenshot, type Screenshot } from './screenshot.js'
import { Ears, type PlayedSound, type PlayingSound } from './sounds.js'
import { memoryStorage } from './storage.js'
import { along, around, stroke, toward, type Direction, type Step } from './strokes.js'

/** A control's label, or a point on screen in logical pixels. */
export type Target = string | PointerOptions

/** In place of an id, on a load of pixels that were freed. The game is not waiting, so it will not ask again. */
const REFILL = -1

/** Plays a game with no browser. */
export class Player {
  /** Every command that the game has sent, oldest first. */
  readonly commands: string[] = []
  /** Everything that it has had a screen reader say. */
  readonly announcements: string[] = []
  /** What a browser would have shown as warnings in its console. */
  readonly warnings: string[] = []
  /** Everything that its buttons have asked of the browser. */
  readonly requests: Request[] = []
  /** Every sound that has begun: effects, music and loops. */
  readonly sounds: PlayedSound[] = []
  /** Give it to another launch to come back to the game. */
  readonly storage: SaveStorage
  readonly #keeper: Keeper | undefined
  readonly #states: StateKeeper
  readonly #ears: Ears
  readonly #game: Game
  readonly #simulation: Deck
  readonly #loader: Loader<StoredImage>
  readonly #loadTicks: (url: string) => number
  readonly #hands: Hands
  /** The outside world at each snapshot: the fingers that were down, and the files on their way. */
  readonly #outsideAt = new WeakMap<Snapshot, { hands: HandsSnapshot; waits: Map<number, number> }>()
  #screen: ResizeInput
  #loads: { id: number; ticksLeft: number; asset: Asset; facts?: unknown }[] = []

  /** @internal */
  constructor(
    game: Game,
    {
      assets = 'public',
      seed = 1,
      loadTicks = 0,
      reducedMotion = false,
      storage = memoryStorage(),
      state,
    }: LaunchOptions,
    deck?: DeckOptions,
  ) {
    this.#game = game
    this.#loader = new Loader(fetchersOf(assets), game.smooth)
    this.#loadTicks = typeof loadTicks === 'number' ? () => loadTicks : loadTicks
    this.#screen = {
      type: 'resize',
      width: game.width,
      height: game.height,
      insets: [0, 0, 0, 0],
      reducedMotion,
    }
    this.storage = storage
    const saveName = game.use.find((used) => used.saveName)?.saveName
    this.#keeper = saveName ? new Keeper(saveName, () => storage) : undefined
    this.#states = new StateKeeper(game, () => storage)
    this.#simulation = new Deck(
      game,
      seed,
      [this.#screen, ...(this.#keeper ? [this.#keeper.read()] : []), ...this.#states.read(state, true)],
      deck,
    )
    this.#hands = new Hands(game, this.#simulation)
    this.#ears = new Ears(this.#simulation, this.sounds)
  }

  /** @internal */
  get simulation(): Deck {
    return this.#simulation
  }

  /** @internal */
  get hands(): Hands {
    return this.#hands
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
    return this.#ears.playing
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
    if (ticks) this.#simulation.takeOver()
    for (let tick = 0; ; tick++) {
      while (this.#takeEffects()) await this.#deliver()
      if (tick === ticks) return
      this.#simulation.step(this.#hands.drain())
      for (const load of this.#loads) load.ticksLeft--
    }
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
  async drag(from: Target, to: Target, { ticks = 10 } = {}): Promise<void> {
    const end =
      typeof to === 'string' ? centreOf(findControl(this.#simulation, to).box) : { x: to.x, y: to.y }
    await this.#play(stroke([this.#aim(from)], ticks, Math.ceil(this.#game.tickRate / 5), toward(end)))
  }

  /** Flicks a finger, which lifts while it is moving. By default it starts at the centre of the screen. */
  async swipe(
    direction: Direction,
    options: { from?: Target; distance?: number; ticks?: number } = {},
  ): Promise<void> {
    const {
      from = centreOf(this.world.screen),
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
    const { at = centreOf(this.world.screen), scale = 1, rotation = 0, spread = 100, ticks = 10 } = options
    const { x, y } = this.#aim(at)
    const fingers = [-1, 1].map((side) => ({ x: x + (side * spread) / 2, y }))
    await this.#play(stroke(fingers, ticks, 1, around({ x, y }, scale, rotation)))
  }

  /** Turns the wheel, by logical pixels, and runs a tick. */
  async wheel(target: Target, { deltaX = 0, deltaY = 0 }): Promise<void> {
    const { x, y } = this.#aim(target)
    this.#hands.send({ type: 'wheel', x, y, deltaX, deltaY })
    await this.step()
  }

  /** Holds keys or pad buttons for some ticks, and releases them in the next: `Enter`, `Shift+Tab`, `PadA`. */
  async press(codes: string, ticks = 1): Promise<void> {
    const keys = codes.split('+').map((code) => (code === 'Shift' ? 'ShiftLeft' : code))
    for (const code of keys) this.keyDown(code)
    await this.step(ticks)
    for (const code of keys) this.keyUp(code)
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
    this.#hands.point('cancel', { x: 0, y: 0, pointer })
  }

  /** Takes a `KeyboardEvent.code`, such as `ArrowLeft` or `KeyA`, or a pad's button, such as `PadA`. */
  keyDown(code: string): void {
    if (!/^[A-Z]\w+$/.test(code)) fail(`Keys go by their code, such as 'KeyA' or 'Space', not '${code}'.`)
    this.#hands.send({ type: 'keydown', code })
  }

  keyUp(code: string): void {
    this.#hands.send({ type: 'keyup', code })
  }

  /** Moves a stick, a trigger or the device's tilt, such as `LeftStickX` or `TiltX`, to a value from -1 to 1. */
  axis(name: string, value: number): void {
    if (!Object.hasOwn(AXES, name))
      fail(`There is no axis '${name}'. There are ${listOf(Object.keys(AXES))}.`)
    if (!(Math.abs(value) <= 1)) fail(`An axis goes from -1 to 1, not to ${value}.`)
    for (const event of axisEvents(name, value)) this.#hands.send(event)
  }

  /** The game loses the keyboard. Every key lets go. */
  blur(): void {
    this.#hands.send({ type: 'blur' })
  }

  /** The player switches to another app. Every finger and key lets go. */
  deactivate(): void {
    this.#hands.send({ type: 'deactivate' })
  }

  activate(): void {
    this.#hands.send({ type: 'activate' })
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
    this.#screen = { ...this.#screen, ...screenOf(this.#game, viewportOf(this.#game, width, height), insets) }
    this.#hands.send(this.#screen)
  }

  /** Runs one system alone on a world, with no tick around it. `inputSystem` takes the queued input. */
  run(system: System, world = this.world): void {
    this.#simulation.run(system, world, this.#hands.queue)
    this.#takeEffects()
  }

  /**
   * The picture after the last tick, at logical size unless `scale` says otherwise. A `blend` below 1 gives
   * what a display shows on the way there from the tick before. With `text` false, it leaves out text in
   * system and web fonts, which differs between machines.
   */
  async screenshot({ scale = 1, blend = 1, text = true } = {}): Promise<Screenshot> {
    checkPositive('The scale', scale)
    await this.step(0)
    const { width, height } = this.world.screen
    const size = { width: Math.round(width * scale), height: Math.round(height * scale), blend, text }
    return takeScreenshot(this.#game, this.#simulation.drawList, this.#loader.imageOf, size)
  }

  /** The whole state of the game, and the input that is queued for its next tick. */
  snapshot(): Snapshot {
    const snapshot = this.#simulation.snapshot()
    const waits = new Map(this.#loads.map(({ id, ticksLeft }) => [id, ticksLeft]))
    this.#outsideAt.set(snapshot, { hands: this.#hands.snapshot(), waits })
    return snapshot
  }

  /** Goes back, or forward, to a snapshot. Worlds and handles stay valid. */
  restore(snapshot: Snapshot): void {
    this.#takeEffects()
    this.#simulation.restore(snapshot)
    const { hands, waits } = this.#outsideAt.get(snapshot)!
    this.#hands.restore(hands)
    this.#ears.skip()
    // The game asks again for what it was loading, and each file takes only the time that it had left.
    const refills = this.#loads.filter(({ id }) => id === REFILL)
    this.#loads = []
    this.#takeEffects()
    for (const load of this.#loads) {
      load.ticksLeft = waits.get(load.id) ?? 0
      if (!waits.has(load.id)) load.id = REFILL
    }
    this.#loads.push(...refills)
  }

  /** The run so far, which `replay` plays again. */
  recording(): Recording {
    return this.#simulation.recording()
  }

  /** Goes to any tick of the run, and repeats no sound or save. The next `step` drops what came after it. */
  async seek(tick: number): Promise<void> {
    this.#takeEffects()
    this.#loads = []
    this.#simulation.seek(tick)
    await this.#arriveOnTape()
  }

  /** Plays the tape, with its effects, as far as a tick. @internal */
  async follow(tick: number): Promise<void> {
    const deck = this.#simulation
    for (;;) {
      while (this.#takeEffects()) await this.#deliver()
      if (deck.tick === tick) return this.#arriveOnTape()
      deck.step([], tick - deck.tick <= 2)
    }
  }

  /** Takes the fingers that are down in a resumed state as its own. @internal */
  adoptFingers(): void {
    const fingers = this.#simulation.worlds.flatMap(({ input }) => input.fingers)
    this.#hands.resume(
      0,
      fingers.map((finger) => ({ type: 'down', ...finger })),
    )
  }

  /** Equal for equal states, in any engine. */
  hash(): string {
    return this.#simulation.hash()
  }

  /** Leaves the fingers and the screen as the tape had them. */
  async #arriveOnTape(): Promise<void> {
    const deck = this.#simulation
    this.#ears.skip()
    await this.step(0)
    const inputs = [...deck.tape!.moments].flatMap(([tick, moment]) =>
      tick > deck.tick ? [] : moment.inputs,
    )
    this.#screen = inputs.findLast((event) => event.type === 'resize')!
    this.#hands.resume(deck.tick, inputs)
  }

  #aim(target: Target): PointerOptions {
    if (typeof target === 'string') return aimAt(this.#simulation, target)
    if (typeof target !== 'object')
      fail(`A target is a label, or a place such as { x: 10, y: 20 }, not ${target}.`)
    return { x: target.x, y: target.y, pointer: target.pointer }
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

  /** True if a load is due. */
  #takeEffects(): boolean {
    for (const effect of this.#simulation.flush()) {
      if (effect.type === 'command') this.commands.push(effect.command)
      else if (effect.type === 'announce') this.announcements.push(effect.message)
      else if (effect.type === 'warning') this.warnings.push(effect.message)
      else if (effect.type === 'request') this.requests.push(effect.request)
      else if (effect.type === 'sound') this.#ears.hear(effect)
      else if (effect.type === 'release') this.#loader.release(effect.asset)
      else if (effect.type === 'store' && effect.state) this.warnings.push(...this.#states.write(effect))
      else if (effect.type === 'store') {
        const news = this.#keeper!.write(effect)
        if (news) this.#hands.queue.push(news)
      } else {
        const ticksLeft = this.#simulation.tape ? 0 : this.#loadTicks(effect.asset.url)
        this.#loads.push({ ...effect, ticksLeft })
      }
    }
    this.#ears.follow()
    return this.#loads.some((load) => load.ticksLeft <= 0)
  }

  /** In the order they were asked for, so that the disk's timing never reaches the game. */
  async #deliver(): Promise<void> {
    const due = this.#loads.filter((load) => load.ticksLeft <= 0)
    this.#loads = this.#loads.filter((load) => !due.includes(load))
    const results = await Promise.allSettled(due.map(({ asset, facts }) => this.#loader.load(asset, facts)))
    const { seeking } = this.#simulation
    results.forEach((result, index) => {
      const { id, asset } = due[index]
      const data = result.status === 'fulfilled' ? result.value : undefined
      this.#simulation.arrive(id, data, this.#loader.factsOf(asset))
    })
    if (seeking) this.#ears.skip()
    for (const result of results) if (result.status === 'rejected') throw result.reason
  }
}
