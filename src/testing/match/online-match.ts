import { Link, Room } from '../../../systems/net/peer/link.js'
import { sessionOf } from '../../../systems/net/peer/stage.js'
import type { Hello } from '../../../systems/net/protocol.js'
import type { Referee } from '../../../systems/net/referee/referee.js'
import type { Match } from '../../../systems/net/rules.js'
import { checkOptions, checkPositive, fail } from '../../errors.js'
import type { Recording } from '../../kernel/replay/recorder.js'
import { inner } from '../../kernel/runtime.js'
import type { Game } from '../../kernel/simulation.js'
import type { World } from '../../world/types.js'
import type { LaunchOptions } from '../options.js'
import { Player } from '../player.js'
import { checkNetwork, Line, type NetworkOptions } from './network.js'
import { recordingOfMatch } from './recording.js'
import { TestPeer } from './test-peer.js'

/** `settle` and the start of a match give up after this long. */
const PATIENCE_SECONDS = 120

/** The server's side of a test's match. */
export interface MatchServer {
  /** The match's true world, at its latest tick. */
  readonly world: World
  readonly tick: number
  /** Whether the match has ended, and the parameters that its `world.go` was given. */
  readonly over: boolean
  readonly result: unknown
  /** What it would have logged. */
  readonly warnings: readonly string[]
  hash(): string
}

/** @internal */
export interface MatchSetting {
  readonly game: Game
  readonly match: Match
  readonly referee: Referee
  readonly network: NetworkOptions
  readonly launch: LaunchOptions
  readonly warnings: readonly string[]
  /** What the game has thrown on the server. */
  readonly errors: unknown[]
}

/** A match between several launched games and a server, over a network that is the same on every run. */
export class OnlineMatch {
  /** In the order in which they came, which at first is that of their seats. A step of any is a step of all. */
  readonly players: Player[] = []
  /** The game that they play, which lists the match. */
  readonly game: Game
  readonly #setting: MatchSetting
  readonly #peers: TestPeer[] = []
  #held = false

  /** @internal */
  constructor(setting: MatchSetting) {
    this.#setting = setting
    this.game = setting.game
  }

  get server(): MatchServer {
    const { referee, warnings } = this.#setting
    const { run, tick, info } = referee.round ?? fail('No match has begun, or its room has closed.')
    return {
      world: run.world,
      tick,
      over: info.over,
      result: run.ending.params,
      warnings,
      hash: () => run.hash(),
    }
  }

  /** Runs ticks on the server and on every player. It rejects if the game throws on any. */
  async step(ticks = 1): Promise<void> {
    if (!(Number.isInteger(ticks) && ticks >= 0)) fail(`step() takes a whole number of ticks, not ${ticks}.`)
    if (!ticks) for (const { host } of this.#peers) await host.step(0)
    else this.#hold(false)
    for (let tick = 0; tick < ticks; tick++) await this.#tick(true, true)
  }

  /** Runs until all input has been played, and every player who is in the match has confirmed the server's tick and stands there. */
  async settle(): Promise<void> {
    const { referee } = this.#setting
    if (!this.#held) await this.step()
    this.#hold(true)
    const level = () => this.#peers.every((peer) => this.#isLevel(peer))
    const owing = () =>
      this.#peers.some((peer) => {
        const session = this.#sessionOf(peer)
        const { status } = this.#runtimeOf(peer).rawShared(Room)
        const joining =
          status === 'connecting' || status === 'reconnecting' || (status === 'playing' && !session)
        const ahead =
          referee.playing &&
          session &&
          (session.progress.own.pending.length || session.timeline.head > referee.round!.tick)
        return (
          peer.asleepTicks || joining || ahead || (referee.playing && session && !session.progress.synced)
        )
      })
    await this.#until('settled', () => !owing() && level(), owing)
  }

  /** Opens another page, and resolves once it is in the room, or has been refused. */
  async join(options: { name?: string; watch?: boolean; game?: Game } = {}): Promise<Player> {
    checkOptions('join()', options, 'name watch game')
    const { referee, network, launch } = this.#setting
    const index = this.#peers.length
    const { name = `Player ${index + 1}`, watch, game = this.game } = options
    const line = new Line(checkNetwork(network), (launch.seed ?? 1) * 64 + index)
    const peer = new TestPeer(referee, `token ${index}`, line)
    await this.#open(peer, index, game, { name, watch })
    this.#peers.push(peer)
    await this.#untilIn(peer)
    return this.players.at(-1)!
  }

  /** Reloads a player's page, which comes back to its seat. It resolves with the new player, who takes the old one's place in `players`. */
  async reload(index: number): Promise<Player> {
    const peer = this.#peerAt(index)
    const { name, watch, room } = peer.hello ?? fail(`Player ${index} is in no room.`)
    await this.#open(peer, index, this.game, { name, watch, room }, this.players[index].storage)
    await this.#untilIn(peer)
    return this.players[index]
  }

  /** Holds up all of a player's messages for a while. */
  stall(index: number, ms: number): void {
    checkPositive('The time of a stall', ms)
    this.#peerAt(index).line.stall(ms)
  }

  /** Breaks a player's connection, and lets no other be made for a while. */
  drop(index: number, ms = 0): void {
    this.#peerAt(index).drop(ms)
  }

  /** Has a player's device sit out the next ticks, as a hidden page or a locked phone does. */
  sleep(index: number, ticks: number): void {
    checkPositive('The ticks of a sleep', ticks)
    this.#peerAt(index).asleepTicks = Math.ceil(ticks)
  }

  /** Changes the network for one player. */
  setNetwork(index: number, network: NetworkOptions): void {
    this.#peerAt(index).line.options = checkNetwork(network)
  }

  /** The hash of the match as a player has it now, or had it at its end. After `settle`, it is the server's. */
  hashOf(index: number): string {
    return (
      this.#sessionOf(this.#peerAt(index))?.run.hash() ??
      this.#runtimeOf(this.#peerAt(index)).rawShared(Link).lastHash
    )
  }

  /** How many characters the server has sent to a player. */
  receivedBy(index: number): number {
    return this.#peerAt(index).received
  }

  /** The latest match, as a watcher with no lag would have seen it. `replay` and the inspector play it. */
  recording(): Promise<Recording> {
    const { referee, launch } = this.#setting
    return recordingOfMatch(this.game, referee.log() ?? fail('No match has begun.'), launch)
  }

  /** Readies everyone, and runs until each one's next tick is one of the match's. @internal */
  async begin(): Promise<void> {
    const { referee } = this.#setting
    for (const member of referee.members.values()) member.ready = true
    await this.#until('begun', () =>
      this.#peers.every(
        (peer) => this.#sessionOf(peer)?.timeline.head || this.#sessionOf(peer)?.progress.over,
      ),
    )
  }

  async #open(
    peer: TestPeer,
    index: number,
    game: Game,
    hello: Partial<Hello>,
    storage?: Player['storage'],
  ): Promise<void> {
    const { match, launch } = this.#setting
    await peer.open(game, { ...launch, storage }, { ...hello, match: match.rules.name })
    this.players[index] = new Player(peer.host, (ticks) => this.step(ticks))
  }

  #untilIn(peer: TestPeer): Promise<void> {
    this.#hold(false)
    return this.#until('let a player in', () => {
      const { status, seat } = this.#runtimeOf(peer).rawShared(Room)
      const { progress } = this.#sessionOf(peer) ?? {}
      if (status !== 'playing') return status !== 'connecting'
      return progress?.placed && !progress.frames.length && (seat < 0 || progress.inputs[seat].present)
    })
  }

  async #until(what: string, done: () => unknown, serverTicks: () => unknown = () => true): Promise<void> {
    for (let ticks = 0; !done(); ticks++) {
      if (ticks > PATIENCE_SECONDS * this.game.tickRate)
        fail(`The match had not ${what} after ${ticks} ticks.`)
      await this.#tick(!!serverTicks(), false)
    }
  }

  #isLevel(peer: TestPeer): boolean {
    const { round } = this.#setting.referee
    const { simulation } = peer.host
    const { finished, hello } = this.#runtimeOf(peer).rawShared(Link)
    const session = this.#sessionOf(peer)
    if (simulation.waiting || simulation.inTransition) return false
    if (!hello) return true
    if (!round || round.info.over)
      return finished === (round?.info.id ?? 0) && this.#runtimeOf(peer).rawShared(Room).status === 'waiting'
    return (
      session?.round.id === round.info.id && session.confirmed === round.tick && !session.progress.differsAt
    )
  }

  async #tick(serverTicks: boolean, mishaps: boolean): Promise<void> {
    const { referee, errors } = this.#setting
    for (const peer of this.#peers) {
      const dropMs = peer.line.pass(1000 / this.game.tickRate, mishaps)
      if (dropMs !== undefined) peer.drop(dropMs)
      peer.line.up.deliver()
    }
    if (serverTicks) referee.step()
    else referee.rest()
    if (errors.length) throw errors.shift()
    for (const peer of this.#peers) {
      peer.line.down.deliver()
      if (peer.asleepTicks) peer.asleepTicks--
      else await peer.host.step(1)
    }
  }

  #hold(on: boolean): void {
    if (on !== this.#held) for (const peer of this.#peers) peer.tell({ type: 'hold', on })
    this.#held = on
  }

  #peerAt(index: number): TestPeer {
    return this.#peers[index] ?? fail(`There are players 0 to ${this.#peers.length - 1}, and no ${index}.`)
  }

  #runtimeOf({ host }: TestPeer) {
    return inner(host.simulation.worlds[0]).runtime
  }

  #sessionOf(peer: TestPeer) {
    return sessionOf(this.#runtimeOf(peer))
  }
}
