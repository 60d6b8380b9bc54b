import { ServiceRunner } from '../hosts/service-runner.js'
import type { Game, Simulation } from '../kernel/simulation.js'
import type { Host, SaveStorage } from '../world/host.js'
import type { GameInput } from '../world/input.js'
import type { World } from '../world/types.js'
import type { LaunchOptions } from './options.js'
import { memoryStorage } from './storage.js'

/** What a service's own code gets in Node. */
export class NodeHost implements Host {
  readonly settings: Game
  readonly state: string | undefined
  readonly options: LaunchOptions
  readonly services: ServiceRunner
  readonly queue: GameInput[] = []
  readonly warnings: string[] = []
  simulation: Simulation | undefined
  send = (event: GameInput): void => void this.queue.push(event)
  readonly #storage: SaveStorage

  constructor(game: Game, options: LaunchOptions) {
    const { services, state, storage = memoryStorage() } = (this.options = options)
    this.settings = game
    this.state = state
    this.#storage = storage
    this.services = new ServiceRunner(this, 'node', services)
  }

  get worlds(): readonly World[] {
    return this.simulation?.worlds ?? []
  }

  storage(): SaveStorage {
    return this.#storage
  }

  warn(message: string): void {
    this.warnings.push(message)
  }

  feature(name: string): object | undefined {
    return this.settings.use.find((used) => used.name === name)
  }
}
