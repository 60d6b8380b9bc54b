import { Loader } from '../assets/loader.js'
import type { Moment } from '../draw/draw-list.js'
import type { Presenter } from '../draw/presenter.js'
import { checkOptions, checkPositive, fail } from '../errors.js'
import { checkState } from '../hosts/check-state.js'
import type { ServiceCall } from '../kernel/output.js'
import type { Recording } from '../kernel/replay/recorder.js'
import type { Game, Simulation } from '../kernel/simulation.js'
import { service, type ServiceHost } from '../world/service.js'
import type { World } from '../world/types.js'
import { Clock } from './clock.js'
import { languagesEvent, listen } from './dom-input.js'
import { fetchersOf } from './fetchers.js'
import { Governor } from './governor.js'
import { Mirror } from './mirror.js'
import type { MountOptions } from './options.js'
import { PageHost } from './page-host.js'
import { Surface } from './surface.js'
import { isTooOld, refuseOldBrowser } from './too-old.js'
import { createWebGlPresenter } from './webgl/presenter.js'

/** What `app.on` can listen for, and what each listener is given. */
export interface AppEvents {
  /** A button's command, or `world.command`. */
  command: string
  /** The scenes have changed. It gives their names, bottom first. */
  scenes: string[]
  /** A file failed to load, or the game threw and has stopped. With no listener, it goes to the console. */
  error: Error & { readonly recording?: Recording }
}

const beforeFrame = (code: ServiceHost) => code.beforeFrame?.()

const pads = /* @__PURE__ */ service('pads', { page: () => import('./gamepad.js') })

/** A game running in a page. */
export class App {
  /** Resolves once the first scene is on screen, or the app is destroyed. Rejects if that scene cannot start. */
  readonly ready: Promise<void>
  readonly canvas: HTMLCanvasElement
  readonly #surface: Surface
  readonly #host: PageHost
  readonly #mirror: Mirror
  readonly #loader: Loader<HTMLImageElement>
  readonly #clock: Clock
  readonly #governor: Governor | undefined
  readonly #moment: Moment
  readonly #abort = new AbortController()
  readonly #listeners = {
    command: new Set<(command: string) => void>(),
    scenes: new Set<(scenes: string[]) => void>(),
    error: new Set<(error: Error) => void>(),
  }
  #settle!: { resolve(after?: Promise<void>): void; reject(error: unknown): void }
  #simulation: Simulation | undefined
  #presenter: Presenter | undefined
  /** The services' code that has been asked for. It resolves when each has come or failed. */
  #equipped: Promise<unknown> | undefined
  #frame = 0
  /** How long the last frame's ticks took. */
  #tickMs = 0
  #stopped = false
  #worlds: unknown

  /** @internal */
  constructor(game: Game, parent: HTMLElement, options: MountOptions) {
    this.ready = new Promise((resolve, reject) => (this.#settle = { resolve, reject }))
    // The failure is reported as an error event too, so nobody has to be waiting for it.
    this.ready.catch(() => {})
    this.#clock = new Clock(game.tickRate)
    this.#governor = options.fixedResolution ? undefined : new Governor()
    this.#surface = new Surface(game, parent, options.maxPixelRatio ?? Infinity, () =>
      this.#guard(() => this.#resize()),
    )
    this.canvas = this.#surface.canvas
    this.#host = new PageHost(game, options, this.#surface, this.#abort.signal, () => this.#simulation)
    this.#host.onSleepChange(() => this.#host.asleep && this.#clock.pause())
    this.#moment = { blend: 0, pointers: this.#host.pointers }
    this.#mirror = new Mirror(this.#host, options.label)
    const fetchers = fetchersOf(this.#host)
    this.#loader = game.loaderOf?.(fetchers, game.smooth) ?? new Loader(fetchers, game.smooth)
    this.#start(game, options).catch((error) => this.#stop(error))
  }

  /** The scenes' names, bottom first. */
  get scenes(): string[] {
    return this.#simulation?.worlds.map((world) => world.scene.name) ?? []
  }

  /** The top scene's world, to read. A change made from outside a tick is not part of a replay. */
  get world(): World | undefined {
    return this.#simulation?.worlds.at(-1)
  }

  /** Returns a function that removes the listener. */
  on<K extends keyof AppEvents>(type: K, listener: (value: AppEvents[K]) => void): () => void {
    const listeners = (this.#listeners[type] ?? fail(`An app has no '${type}' event.`)) as Set<
      typeof listener
    >
    listeners.add(listener)
    return () => void listeners.delete(listener)
  }

  /** The run so far, which `replay` plays again. */
  recording(): Recording {
    return (
      this.#simulation?.recording() ?? fail('There is no recording before app.ready, or after destroy().')
    )
  }

  /** Replaces the saved data with what `exportSave` made, in the next tick. `SaveImport` says how that went. */
  importSave(text: string): void {
    if (!this.#simulation) fail('importSave() cannot run before app.ready, or after destroy().')
    this.#host.services.tellNamed('saves', { type: 'import', text }, 'importSave()')
  }

  /** Sends plain data to the scenes' `onMessage`, in the next tick in which none is loading. */
  send(name: string, data?: unknown): void {
    this.#host.services.send(name, data)
  }

  /** Whether `pause()`, or a service with `suspend`, has stopped the game. */
  get paused(): boolean {
    return this.#host.halted
  }

  /** Stops ticks, sound and input until `resume()`. Every finger and key lets go. */
  pause(): void {
    this.#host.paused = true
    this.#host.sleepChanged()
  }

  /** Undoes `pause()`. A service with `suspend` still holds the game until it has answered. */
  resume(): void {
    this.#host.paused = false
    this.#host.sleepChanged()
  }

  /** Gives the game the keyboard, as a click on it does. */
  focus(): void {
    this.#surface.root.focus({ preventScroll: true })
  }

  /** Enters or leaves full screen, and resolves with whether it is on. Browsers want a click or a tap first. */
  fullscreen(on = true): Promise<boolean> {
    return this.#surface.fullscreen(on)
  }

  /** The Web Audio context, for sound of your own, which a button with `request: 'audio'` unlocks. It is made when first needed. */
  get audioContext(): AudioContext {
    return this.#host.audio.context
  }

  /**
   * Stops the game and releases everything, the canvas included. It is safe at any time, and twice. To a game that
   * saves or resumes, the player has left, and it has one more tick in which to store.
   */
  destroy(): void {
    if (this.#abort.signal.aborted) return
    const running = !this.#stopped && this.#simulation
    this.#stopped = true
    this.#abort.abort()
    this.#host.services.stop()
    if (running) this.#leave(running)
    cancelAnimationFrame(this.#frame)
    this.#presenter?.destroy()
    this.#surface.destroy()
    this.#loader.release()
    this.#simulation = this.#presenter = undefined
    for (const listeners of Object.values(this.#listeners)) listeners.clear()
    this.#settle.resolve()
  }

  async #start(
    game: Game,
    { seed = (Math.random() * 0x1_0000_0000) >>> 0, renderer, state }: MountOptions,
  ): Promise<void> {
    const surface = this.#surface
    const host = this.#host
    const { signal } = this.#abort
    // Waiting lets the caller listen for the error.
    if (isTooOld()) await Promise.resolve().then(() => refuseOldBrowser(surface.root))
    const drawing = [this.canvas, game.background, this.#loader.imageOf] as const
    if (renderer !== 'canvas') this.#presenter = createWebGlPresenter(...drawing, host.extensions, signal)
    checkState(game, state)
    // Waiting even when there is nothing to fetch lets the caller add listeners before the first scene runs.
    const [fallback] = await Promise.all([
      this.#presenter ? undefined : import('./fallback.js'),
      this.#equip(),
    ])
    if (this.#stopped) return
    this.#presenter ??= fallback!.createCanvasPresenter(...drawing)
    surface.measure(this.#presenter.maxSide)

    listen(
      host,
      this.#mirror,
      () => host.services.installed.has(pads) || this.#equip(host.services.load(pads)),
    )
    const measure = () => this.#guard(() => this.#resize())
    surface.motionQuery.addEventListener('change', measure, { signal })
    surface.root.addEventListener('fullscreenchange', measure, { signal })
    document.addEventListener('visibilitychange', () => this.#guard(() => this.#sleepOrWake()), { signal })
    // A game that is most of the window takes the keyboard at once. A small one waits for a click.
    if (surface.dominant && document.activeElement === document.body)
      surface.root.focus({ preventScroll: true })
    const simulation = game.begin(seed, [
      surface.screen,
      languagesEvent(),
      ...host.queue.filter(({ type }) => type === 'news'),
    ])
    // The first scene's setup may have destroyed the app.
    if (this.#stopped) return
    this.#simulation = simulation
    host.queue.length = 0
    if (!document.hidden) this.#frame = requestAnimationFrame(this.#onFrame)
    this.#afterChange()
    this.#draw()
  }

  readonly #onFrame = (nowMs: number): void => {
    this.#frame = requestAnimationFrame(this.#onFrame)
    try {
      if (this.#surface.stale) this.#resize()
      const host = this.#host
      const surface = this.#surface
      // While the GPU is behind, the game ticks on and is not drawn.
      const draws = !this.#governor || (this.#presenter?.admit?.(nowMs) ?? true)
      if (draws) {
        // This comes before the draw, since it clears the canvas.
        if (this.#governor?.frame(nowMs, this.#tickMs, surface.leastShare))
          surface.drawAt(this.#governor.share)
        this.#tickMs = 0
      }
      if (!host.halted) {
        host.services.installed.forEach(beforeFrame)
        for (let ticks = this.#clock.advance(nowMs); ticks > 0 && !host.halted; ticks--) this.#timedTick()
      }
      if (draws) this.#draw()
    } catch (error) {
      this.#stop(error)
    }
  }

  #timedTick(): void {
    const startMs = performance.now()
    this.#tick()
    this.#tickMs += performance.now() - startMs
  }

  #tick(): void {
    if (!this.#simulation) return
    const events = this.#host.drain(this.#simulation)
    this.#simulation.step(events)
    this.#afterChange(events.some(({ type }) => type !== 'hover'))
  }

  /** Whether the game keeps anything in storage, and so needs a tick when the player leaves. */
  get #stores(): boolean {
    return [...this.#host.services.installed.values()].some(({ stores }) => stores)
  }

  /** Nothing of this last tick is seen or heard. */
  #leave(simulation: Simulation): void {
    const { services } = this.#host
    if (!this.#stores) return
    if (simulation.busy) return queueMicrotask(() => this.#leave(simulation))
    try {
      simulation.step([...this.#host.drain(simulation), { type: 'deactivate' }], false)
      for (const output of simulation.outputs.splice(0))
        if (output.type === 'call' && services.installed.get(output.service)?.stores) services.call(output)
    } catch (error) {
      console.error(error)
    }
  }

  #draw(): void {
    if (!this.#simulation) return
    this.#moment.blend = this.#simulation.still ? 1 : this.#clock.blend
    this.#presenter!.draw(this.#simulation.drawList, this.#moment, this.#surface.drawn)
  }

  #afterChange(urgent = true): void {
    const simulation = this.#simulation
    if (!simulation) return
    const outputs = simulation.outputs.splice(0)
    const { services } = this.#host
    // Saves come first, since a command's listener may destroy the app or leave the page.
    const stores = (output: ServiceCall) => services.installed.get(output.service)?.stores
    for (const output of outputs) if (output.type === 'call' && stores(output)) services.call(output)
    for (const output of outputs) {
      if (output.type === 'command') this.#emit('command', output.command)
      else if (output.type === 'warning') console.warn(output.message)
      else if (output.type === 'announce') this.#mirror.announce(output.message)
      else if (output.type === 'call') {
        if (!stores(output) && !this.#stopped) services.call(output)
      } else if (output.type === 'release') {
        const urls = this.#loader.release(output.asset)
        this.#presenter?.release(urls)
      } else if (output.type === 'load' && !this.#stopped) {
        this.#loader.load(output.asset, output.facts).then(
          (data) => this.#arrive(output.id, data, this.#loader.factsOf(output.asset)),
          (error) => {
            this.#arrive(output.id)
            this.#report(error)
          },
        )
      }
    }
    if (this.#worlds !== (this.#worlds = simulation.worlds)) this.#emit('scenes', this.scenes)
    if (this.#stopped) return
    for (const code of services.installed.values()) code.afterTick?.()
    this.#host.tapGuard.follow(simulation)
    this.#mirror.update(simulation, urgent)
    const equipped = this.#equip()
    if (!simulation.waiting) this.#settle.resolve(equipped as Promise<void>)
  }

  /** Fetches the services' code that is now needed. A game that has begun can go on without a pad or a pinch. */
  #equip(...loads: Promise<unknown>[]): Promise<unknown> | undefined {
    for (const load of [...loads, ...this.#host.services.loadNeeded(this.#host.game.use)]) {
      const settled = load.catch((error) => (this.#simulation ? this.#report(error) : this.#stop(error)))
      this.#equipped = Promise.all([this.#equipped, settled])
    }
    return this.#equipped
  }

  #arrive(id: number, data?: unknown, facts?: unknown): void {
    this.#guard(() => {
      this.#simulation!.arrive(id, data, facts)
      this.#afterChange()
      // The next display frame shows the progress. A draw for each file would slow the load.
      if (!this.#simulation?.waiting) this.#draw()
    })
  }

  #resize(): void {
    const before = JSON.stringify(this.#surface.screen)
    this.#surface.measure()
    if (JSON.stringify(this.#surface.screen) !== before) this.#host.send(this.#surface.screen)
    // Resizing has cleared the canvas, after this frame's draw and before the browser paints.
    this.#draw()
  }

  #sleepOrWake(): void {
    cancelAnimationFrame(this.#frame)
    this.#clock.pause()
    this.#governor?.pause()
    this.#host.send({ type: document.hidden ? 'deactivate' : 'activate' })
    // A hidden page may never come back, so the game hears of it now, while it can still pause and save.
    if (!document.hidden) this.#frame = requestAnimationFrame(this.#onFrame)
    else if (!this.#host.halted || this.#stores) this.#tick()
    this.#host.sleepChanged()
  }

  #guard(work: () => void): void {
    try {
      if (!this.#stopped) work()
    } catch (error) {
      this.#stop(error)
    }
  }

  #stop(error: unknown): void {
    if (this.#stopped) return
    this.#stopped = true
    cancelAnimationFrame(this.#frame)
    for (const code of this.#host.services.installed.values()) code.onStop?.()
    this.#report(error)
  }

  #report(error: unknown): void {
    if (this.#abort.signal.aborted) return
    this.#settle.reject(error)
    if (this.#listeners.error.size) this.#emit('error', error as Error)
    else console.error(error)
  }

  /** A fault in the page's listener is the page's, and does not stop the game. */
  #emit<K extends keyof AppEvents>(type: K, value: AppEvents[K]): void {
    for (const listener of this.#listeners[type] as Set<(value: AppEvents[K]) => void>) {
      try {
        listener(value)
      } catch (error) {
        reportError(error)
      }
    }
  }
}

/** Runs a game on a canvas that fills the element. In `document.body`, it fills the window. */
export function mount(game: Game, element: HTMLElement, options: MountOptions = {}): App {
  if (!game?.begin) fail('mount() takes a game made by game(), and then an element.')
  if (!element?.appendChild) fail(`mount() needs an element to fill, not ${element}.`)
  if (element.localName === 'canvas') fail('mount() makes its own canvas. Give it an element to put that in.')
  checkOptions('mount()', options, 'seed maxPixelRatio fixedResolution label renderer services storage state')
  checkPositive('maxPixelRatio', options.maxPixelRatio ?? 1)
  const { seed = 0, renderer = 'auto' } = options
  if (!Number.isInteger(seed)) fail(`A seed is a whole number, not ${seed}.`)
  if (renderer !== 'auto' && renderer !== 'canvas')
    fail(`A renderer is 'auto' or 'canvas', not '${renderer}'.`)
  return new App(game, element, options)
}
