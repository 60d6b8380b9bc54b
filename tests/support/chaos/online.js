// Several pages in one room, over a network that misbehaves, for as many matches as fit.
import assert from 'node:assert/strict'
import { Room } from 'kata2d/net'
import { launchMatch, replay } from 'kata2d/testing'
import { featuresOf } from './census.js'
import { game } from './game.js'
import { Hands } from './hands.js'
import { MATCHES, Pilot, probe, Score, SEATS } from './yard.js'

const MOST_PAGES = SEATS + 1

const isHeld = ({ over, world }) => !over && world.find([Pilot]).some((pilot) => world.get(pilot, Pilot).held)

export class Online {
  #roll
  #census
  #assets
  #kind
  #online
  #hands = []
  /** Each choice is higher than the last, so the match can tell one that comes twice or out of order. */
  #choices = 0
  /** The server's final score of each round, by its `luck`. */
  #rounds = new Map()

  /** `kind` is the index of one of `MATCHES`. */
  constructor(roll, census, assets, kind) {
    this.#roll = roll
    this.#census = census
    this.#assets = assets
    this.#kind = kind
  }

  /** Plays until the pages have had `ticks` between them. */
  async play(ticks) {
    const roll = this.#roll
    const online = (this.#online = await launchMatch(game, MATCHES[this.#kind], {
      assets: this.#assets,
      seed: roll(1e6),
      players: 2 + roll(2),
      network: this.#network(),
      loadTicks: () => roll(8),
    }))
    online.players.forEach((_, index) => this.#sitDown(index))
    this.#listen()
    try {
      for (let played = 0; played < ticks; played += online.players.length) {
        for (const hands of this.#hands) hands.fidget()
        await this.#upset(roll(online.players.length))
        await online.step()
        for (const player of online.players) this.#census.look(player)
        this.#census.count('ticks of a page online', online.players.length)
      }
      await this.#calm()
    } finally {
      probe.hear = undefined
    }
    for (const player of online.players) this.#checkPage(player)
    for (const { choices, stale } of this.#rounds.values()) {
      assert.equal(stale, 0, 'A choice came twice, or out of order.')
      this.#census.count('choices heard', choices)
    }
    await this.#checkReplay(online.players[roll(online.players.length)])
    const watcher = await replay(game, await online.recording(), { assets: this.#assets })
    const { luck, points, final } = online.server.world.local(Score)
    const { scene } = MATCHES[this.#kind].rules
    if (watcher.scenes.includes(scene.name))
      assert.equal(watcher.worldOf(scene).local(Score).points, points, `The server's recording differs.`)
    else
      assert.equal(
        watcher.commands.at(-1),
        `result ${luck} ${final}`,
        `The server's recording ends otherwise.`,
      )
    this.#census.count(`server's recordings replayed`)
  }

  /** Counts each tick that a page plays again, and notes what the server makes of each round. */
  #listen() {
    const reached = new WeakMap()
    probe.hear = (world) => {
      if (world === this.#online.server.world) {
        this.#rounds.set(world.local(Score).luck, world.local(Score))
        this.#census.count(`ticks of a match's server`)
      } else if (world.tick <= reached.get(world)) {
        for (const name of featuresOf(world)) this.#census.count(`ticks rolled back with ${name}`)
      } else reached.set(world, world.tick)
    }
  }

  #network() {
    const roll = this.#roll
    return {
      latencyMs: [0, 10, 20, 30, 50, 80, 120, 250][roll(8)],
      jitterMs: roll(2) * roll(100),
      stallsPerMinute: roll(6),
      dropsPerMinute: roll(3),
    }
  }

  #sitDown(index) {
    this.#hands[index] = new Hands(this.#online.players[index], this.#roll, this.#census, { travels: false })
  }

  async #upset(index) {
    const [online, roll] = [this.#online, this.#roll]
    const player = online.players[index]
    const { status, players } = player.world.shared(Room)
    const inRoom = status === 'playing' || status === 'waiting'
    // A match can be long in coming back, and cannot start with one player.
    const spare = inRoom && players.filter((each) => each?.present).length > 2
    const span = () => 1 + roll(roll(4) ? 900 : 7000)
    const did = (name) => this.#census.count(name)
    const choice = roll(600)
    if (choice < 40) player.send('choose', ++this.#choices)
    else if (choice < 45) did('stalls', online.stall(index, span()))
    else if (choice < 48) did('dropped connections', online.drop(index, span()))
    else if (choice < 51) did('hidden pages', online.sleep(index, span() / 33))
    else if (choice < 54) online.setNetwork(index, this.#network())
    else if (choice < 56) player.send('rename', `Name ${roll(99)}`)
    else if (choice < 58 && spare) did('leaves', player.send('leave'))
    else if (choice < 60 && online.players.length < MOST_PAGES) {
      await online.join({ watch: !roll(3) })
      this.#sitDown(online.players.length - 1)
      did('joins')
    } else if (choice < 62 && inRoom) {
      this.#checkPage(player)
      await online.reload(index)
      this.#sitDown(index)
      did('reloads')
    } else if (choice < 65) await this.#calm()
    else if (choice < 120 && (status === 'offline' || status === 'failed'))
      did('joins', player.send('join', [this.#kind, !roll(4)]))
  }

  /** Everyone lets go, and the network clears. Then all must have the server's match, in which nothing is held. */
  async #calm() {
    const online = this.#online
    const { scene } = MATCHES[this.#kind].rules
    await online.settle()
    for (const hands of this.#hands) hands.letGo()
    // A release that is lost with a connection is sent again once the page is back.
    let tries = 0
    do {
      assert.ok(tries++ < 5, 'A seat is stuck.')
      await online.step(3)
      await online.settle()
    } while (isHeld(online.server))
    const { server } = online
    online.players.forEach((player, index) => {
      if (!player.scenes.includes(scene.name)) return
      assert.equal(online.hashOf(index), server.hash(), `Page ${index} differs from the server.`)
      this.#hands[index].assertAtRest(player.scenes.filter((name) => name !== scene.name))
      this.#census.count(`hashes compared with the server's`)
    })
    assert.deepEqual(server.warnings, [])
  }

  /** A page has never needed mending, and has heard each command once, in order, and only results that the server had. */
  #checkPage({ warnings, commands }) {
    assert.deepEqual(
      warnings.filter((warning) => !warning.includes('onMessage')),
      [],
    )
    const lastCalls = new Map()
    for (const [kind, luck, number] of commands.map((command) => command.split(' '))) {
      const score = this.#rounds.get(+luck)
      if (kind === 'left') lastCalls.clear()
      else if (kind === 'result') {
        assert.equal(+number, score.final, 'A page has another result.')
        this.#census.count('results compared')
      } else if (kind === 'call') {
        assert.equal(+number, (lastCalls.get(luck) ?? number - 1) + 1, 'A command was lost or repeated.')
        assert.ok(+number <= score.calls, 'A command was only predicted.')
        lastCalls.set(luck, +number)
        this.#census.count('confirmed commands')
      }
    }
  }

  async #checkReplay(player) {
    const again = await replay(game, JSON.stringify(player.recording()), { assets: this.#assets })
    assert.equal(again.hash(), player.hash(), `A page's replay differs.`)
    this.#census.count(`pages' recordings replayed`)
  }
}
