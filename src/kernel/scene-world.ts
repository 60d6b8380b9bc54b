import type { Asset } from '../assets/asset.js'
import type { AnyComponent, Component } from '../ecs/component.js'
import { NO_ENTITY, type Entity } from '../ecs/entity.js'
import type { Term } from '../ecs/filter.js'
import { Singletons } from '../ecs/singletons.js'
import type { Table } from '../ecs/table.js'
import { checkSynchronous, fail } from '../errors.js'
import type { Point } from '../maths/geometry.js'
import { nextRandom } from '../maths/random.js'
import { Camera, Languages, Loading, Screen, Stage } from '../world/display.js'
import { Devices, Input } from '../world/input.js'
import type { Raw } from '../world/raw-world.js'
import type { Resource } from '../world/resource.js'
import { checkScene } from '../world/scene.js'
import type { Part, Scene, World } from '../world/types.js'
import { argumentsOf, callOffPush, requestChange } from './change-queue.js'
import { Entities } from './entities.js'
import type { Resources } from './resources.js'
import { Counters, Random, type Runtime, type SceneWorld } from './runtime.js'

export class LiveWorld implements SceneWorld {
  readonly scene: Scene<never>
  readonly runtime: Runtime
  readonly game: Runtime
  readonly entities: Entities
  readonly table: Table
  /** The table lists the traits that are in use, and a local component's count too. */
  readonly locals = new Singletons('local', (component) => this.table.store(component))
  readonly counters = this.locals.raw(Counters)
  readonly camera = this.local(Camera)
  readonly stage = this.local(Stage)
  readonly input = this.local(Input)
  readonly screen: World['screen']
  readonly loading: World['loading']
  readonly teleported = new Map<Entity | World['camera'], Point | undefined>()
  readonly resources: Resources = new Map()
  readonly #caches = new Map<unknown, unknown>()

  constructor(runtime: Runtime, scene: Scene<never>) {
    this.scene = scene
    this.runtime = this.game = runtime
    this.entities = new Entities(this, runtime)
    this.table = this.entities.table
    this.screen = runtime.shared.view(Screen)
    this.loading = runtime.shared.view(Loading)
  }

  get tick(): number {
    return this.counters.ticks
  }

  get tickRate(): number {
    return this.runtime.settings.tickRate
  }

  get ticking(): boolean {
    return this.runtime.allows(this, 'tick')
  }

  get languages(): readonly string[] {
    return this.runtime.shared.raw(Languages).list
  }

  get onTop(): boolean {
    return this.runtime.stack.at(-1) === this
  }

  cached<T>(Helper: new (world: SceneWorld) => T): T {
    let helper = this.#caches.get(Helper)
    if (!helper) this.#caches.set(Helper, (helper = new Helper(this)))
    return helper as T
  }

  clear(): void {
    for (const [each, value] of this.resources) each.dispose?.(value)
    this.resources.clear()
    this.#caches.clear()
    this.table.clear()
    this.entities.family.rebuild()
  }

  rowOf(entity: Entity): number {
    return this.entities.rowOf(entity)
  }

  rawLocal<T extends object>(component: Component<T>): Raw<T> {
    return this.locals.raw(component)
  }

  afterParts(work: () => void): void {
    if (this.entities.waiting) this.entities.waiting.push(work)
    else work()
  }

  spawn(...parts: Part[]): Entity {
    if (!this.runtime.stack.includes(this)) {
      fail(`This world of scene '${this.scene.name}' has been left. Use the world passed to the handler.`)
    }
    return this.entities.spawn(parts)
  }

  despawn(entity: Entity): void {
    this.entities.despawn(entity)
  }

  alive(entity: Entity): boolean {
    return this.table.rowOf(entity) > 0
  }

  get<T extends object>(entity: Entity, component: Component<T>): T {
    return this.entities.get(entity, component)
  }

  has(entity: Entity, component: AnyComponent): boolean {
    return this.entities.has(entity, component)
  }

  add(entity: Entity, ...parts: Part[]): void {
    this.entities.add(entity, parts)
  }

  remove(entity: Entity, ...components: AnyComponent[]): void {
    for (const component of components) this.entities.remove(entity, component)
  }

  find(components: readonly Term[]): Entity[] {
    const rows = this.entities.loops.rows(components)
    const found: Entity[] = []
    for (let i = 0; i < rows.length; i++) found.push(this.table.ids[rows[i]] as Entity)
    return found
  }

  children(entity: Entity): Entity[] {
    return this.entities.family.childrenOf(entity)
  }

  each(components: readonly Term[], visit: unknown): void {
    checkSynchronous('The function given to each()', visit)
    this.entities.loops.each(components, visit as () => void)
  }

  columns(components: readonly Term[], visit: unknown): void {
    checkSynchronous('The function given to columns()', visit)
    this.entities.loops.columns(components, visit as () => void)
  }

  teleport(target: Entity | World['camera'], from?: Point): void {
    this.teleported.set(target, from)
  }

  shared<T extends object>(component: Component<T>): T {
    return this.runtime.shared.view(component)
  }

  local<T extends object>(component: Component<T>): T {
    return this.locals.view(component)
  }

  resource<Value>(resource: Resource<Value>): Value {
    if (!resource?.create) fail('world.resource() takes what resource() made.')
    if (!this.resources.has(resource)) this.resources.set(resource, resource.create())
    return this.resources.get(resource) as Value
  }

  data<Data>(asset: Asset<Data>): Data {
    return this.runtime.library.dataOf(asset)
  }

  random(): number {
    return nextRandom(this.runtime.shared.raw(Random))
  }

  command(command: string): void {
    this.runtime.outputs.push({ type: 'command', command })
    const { stack } = this.runtime
    const listener = stack.slice(0, stack.indexOf(this) + 1).findLast((world) => world.scene.onCommand)
    listener?.scene.onCommand!(listener, command)
  }

  announce(message: string): void {
    this.runtime.outputs.push({ type: 'announce', message: String(message) })
  }

  focus(entity: Entity): void {
    const { runtime } = this
    // A covered scene keeps its focus, to have it back when it is uncovered.
    for (const world of runtime.listening()) world.locals.raw(Input).focused = NO_ENTITY
    this.locals.raw(Input).focused = entity
    runtime.shared.raw(Devices).navigating = entity > 0
  }

  go(scene: Scene<never>, ...rest: unknown[]): void {
    const [params, { transition }] = argumentsOf('go', scene, rest)
    requestChange(this.runtime, { type: 'go', scene, params, transition })
  }

  push(scene: Scene<never>, ...rest: unknown[]): void {
    const [params, { above, transition }] = argumentsOf('push', scene, rest, 'above transition')
    const target =
      above && (this.#worldOf(above) ?? fail(`Cannot push above '${above.name}', which is not on the stack.`))
    requestChange(this.runtime, { type: 'push', scene, params, target, transition })
  }

  pop(...rest: unknown[]): void {
    const [scene, { transition }] = argumentsOf<Scene<never>>('pop', undefined, rest)
    if (scene !== undefined) checkScene('world.pop()', scene)
    const { runtime } = this
    // A world that names its own scene means itself, whatever others of that scene there are.
    const itself = scene === this.scene && runtime.stack.includes(this) && runtime.rules !== 1
    if (!itself && callOffPush(runtime, scene)) return
    const target = itself ? this : scene ? this.#worldOf(scene) : runtime.stack.at(-1)
    if (target) requestChange(runtime, { type: 'pop', scene: target.scene, target, transition })
  }

  retry(): void {
    this.runtime.library.retry()
  }

  #worldOf(scene: Scene<never>): SceneWorld | undefined {
    return this.runtime.stack.findLast((world) => world.scene === scene)
  }
}
