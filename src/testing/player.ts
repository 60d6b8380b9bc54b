import { Loader } from '../assets/loader.js'
import { screenOf, viewportOf } from '../draw/viewport.js'
import { checkOptions, checkPositive, fail, listOf } from '../errors.js'
import type { Point } from '../maths/geometry.js'
import type { Control, Game, Simulation } from '../simulation.js'
import type { GameInput, PointerInput } from '../world/input.js'
import type { Scene } from '../world/scene.js'
import type { Snapshot } from '../world/snapshot.js'
import type { System } from '../world/system.js'
import type { World } from '../world/types.js'
import { aimAt } from './aim.js'
import { readImage, type StoredImage } from './images.js'
import { takeScreenshot, type Screenshot } from './screenshot.js'

export interface LaunchOptions {
  /** The folder that asset URLs are relative to. The default is `public`. */
  readonly assets?: string
  /** For `world.random()`. The default is 1. */
  readonly seed?: number
  /** How many ticks a file takes to arrive. By default none do, and `launch` waits for the first scene. */
  readonly loadTicks?: number | ((url: string) => number)
}

/** A point on screen in logical pixels, and which finger. The default finger is 0. */
export interface PointerOptions extends Point {
  readonly pointer?: number
}

/** Plays a game with no browser. */
export class Player {
  /** Every command that the game has sent, oldest first. */
  readonly commands: string[] = []
  readonly #game: Game
  readonly #simulation: Simulation
  readonly #loader: Loader<StoredImage>
  readonly #loadTicks: (url: string) => number
  /** The outside world at each snapshot: the fingers that were down, and the files on their way. */
  readonly #outsideAt = new WeakMap<Snapshot, { fingers: ReadonlySet<number>; waits: Map<number, number> }>()
  #queue: GameInput[] = []
  /** The fingers that are down, counting queued events, and not counting them. */
  #fingers = new Set<number>()
  #seenFingers: ReadonlySet<number> = new Set()
  #loads: { id: number; ticksLeft: number; load(): Promise<unknown> }[] = []

  /** @internal */
  constructor(game: Game, { assets = 'public', seed = 1, loadTicks = 0 }: LaunchOptions) {
    this.#game = game
    this.#loader = new Loader((url) => readImage(url, assets), game.smooth)
    this.#loadTicks = typeof loadTicks === 'number' ? () => loadTicks : loadTicks
    this.#simulation = game.begin(seed)
  }

  /** The scenes' names, bottom first. */
  get scenes(): string[] {
    return this.#simulation.worlds.map((world) => world.scene.name)
  }

  /** The top scene's world. */
  get world(): World {
    return this.#simulation.worlds.at(-1)!
  }

  /** What can be operated now, in draw order. */
  get controls(): Control[] {
    return this.#simulation.controls()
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
    for (let tick = 0; ; tick++) {
      while (this.#takeEffects()) await this.#deliver()
      if (tick === ticks) return
      if (this.#queue.length) this.#seenFingers = new Set(this.#fingers)
      this.#simulation.step(this.#queue.splice(0))
      for (const load of this.#loads) load.ticksLeft--
    }
  }

  /** Presses for one tick and releases in the next. A label that a finger could not reach throws. */
  async tap(target: string | PointerOptions): Promise<void> {
    const point = typeof target === 'string' ? aimAt(this.#simulation, target, this.world.screen) : target
    let pointer = 0
    while (this.#fingers.has(pointer)) pointer++
    const at = { pointer, ...point }
    this.down(at)
    await this.step()
    this.up(at)
    await this.step()
  }

  down(at: PointerOptions): void {
    this.#point('down', at)
  }

  /** Moving a pointer that is not down hovers, as a mouse does. */
  move(at: PointerOptions): void {
    this.#point(this.#fingers.has(at.pointer ?? 0) ? 'move' : 'hover', at)
  }

  up(at: PointerOptions): void {
    this.#point('up', at)
  }

  /** The system takes a finger away, as it does for an incoming call. */
  cancel(pointer = 0): void {
    this.#point('cancel', { x: 0, y: 0, pointer })
  }

  /** Takes a `KeyboardEvent.code`, such as `ArrowLeft` or `KeyA`. */
  keyDown(code: string): void {
    this.#queue.push({ type: 'keydown', code })
  }

  keyUp(code: string): void {
    this.#queue.push({ type: 'keyup', code })
  }

  /** The player switches to another app. Every finger and key lets go. */
  deactivate(): void {
    this.#fingers.clear()
    this.#queue.push({ type: 'deactivate' })
  }

  activate(): void {
    this.#queue.push({ type: 'activate' })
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
    this.#queue.push(screenOf(this.#game, viewportOf(this.#game, width, height), insets))
  }

  /** Runs one system alone on a world, with no tick around it. `inputSystem` takes the queued input. */
  run(system: System, world = this.world): void {
    this.#simulation.run(system, world, this.#queue)
    this.#takeEffects()
  }

  /**
   * The picture after the last tick, at logical size unless `scale` says otherwise. A `blend` below 1 gives
   * what a display shows on the way there from the tick before.
   */
  async screenshot({ scale = 1, blend = 1 } = {}): Promise<Screenshot> {
    checkPositive('The scale', scale)
    const { width, height } = this.world.screen
    const size = { width: Math.round(width * scale), height: Math.round(height * scale), blend }
    return takeScreenshot(this.#game, this.#simulation.drawList, this.#loader.imageOf, size)
  }

  /** The whole state of the game. Input that is still queued is not part of it. */
  snapshot(): Snapshot {
    const snapshot = this.#simulation.snapshot()
    const waits = new Map(this.#loads.map(({ id, ticksLeft }) => [id, ticksLeft]))
    this.#outsideAt.set(snapshot, { fingers: this.#seenFingers, waits })
    return snapshot
  }

  /** Goes back, or forward, to a snapshot, and drops queued input. Worlds and handles stay valid. */
  restore(snapshot: Snapshot): void {
    this.#takeEffects()
    this.#simulation.restore(snapshot)
    const { fingers, waits } = this.#outsideAt.get(snapshot)!
    this.#queue = []
    this.#seenFingers = fingers
    this.#fingers = new Set(fingers)
    // The game asks again for what it was loading, and each file takes only the time that it had left.
    this.#loads = []
    this.#takeEffects()
    for (const load of this.#loads) load.ticksLeft = waits.get(load.id) ?? load.ticksLeft
  }

  /** Equal for equal states, in any engine. */
  hash(): string {
    return this.#simulation.hash()
  }

  #point(type: PointerInput['type'], { x, y, pointer = 0 }: PointerOptions): void {
    if (!Number.isFinite(x + y)) fail(`A pointer needs a place such as { x: 10, y: 20 }, not (${x}, ${y}).`)
    if (type === 'down') this.#fingers.add(pointer)
    else if (type !== 'move') this.#fingers.delete(pointer)
    this.#queue.push({ type, pointer, x, y })
  }

  /** True if a load is due. */
  #takeEffects(): boolean {
    for (const effect of this.#simulation.effects.splice(0)) {
      if (effect.type === 'command') this.commands.push(effect.command)
      else {
        const { id, asset } = effect
        this.#loads.push({ id, ticksLeft: this.#loadTicks(asset.url), load: () => this.#loader.load(asset) })
      }
    }
    return this.#loads.some((load) => load.ticksLeft <= 0)
  }

  /** In the order they were asked for, so that the disk's timing never reaches the game. */
  async #deliver(): Promise<void> {
    const due = this.#loads.filter((load) => load.ticksLeft <= 0)
    this.#loads = this.#loads.filter((load) => !due.includes(load))
    const results = await Promise.allSettled(due.map(({ load }) => load()))
    results.forEach((result, index) => {
      this.#simulation.arrive(due[index].id, result.status === 'fulfilled' ? result.value : undefined)
    })
    for (const result of results) if (result.status === 'rejected') throw result.reason
  }
}

/** Starts a game in Node. It resolves with the first scene set up. */
export async function launch(game: Game, options: LaunchOptions = {}): Promise<Player> {
  if (!game?.begin) fail('launch() takes a game made by game().')
  checkOptions('launch()', options, 'assets seed loadTicks')
  if (!Number.isInteger(options.seed ?? 0)) fail(`A seed is a whole number, not ${options.seed}.`)
  const player = new Player(game, options)
  await player.step(0)
  return player
}
