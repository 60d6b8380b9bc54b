// Random fingers, keys, pads and windows for one page.
import assert from 'node:assert/strict'
import * as kata from 'kata2d'
import { Grabbable } from 'kata2d/rigid'
import { keys } from '../everything.js'
import { range } from '../games.js'

const KEYS = 'ArrowLeft ArrowRight ArrowDown Space Tab Enter Escape ShiftLeft PadA PadUp PadB KeyM'.split(' ')
/** These change the scene, so they are pressed less often. */
const TRAVEL_KEYS = ['KeyG', 'KeyP']
const AXES = ['LeftStickX', 'LeftStickY']
const POINTERS = range(4)
const PADS = range(2)

export const WAYS_TO_LET_GO = ['cancel', 'deactivate', 'up']

/** How each component is when no finger is down. */
const AT_REST = [
  [kata.ButtonState, ({ state }) => state !== 'pressed'],
  [kata.Slider, ({ pointer }) => pointer === -1],
  [kata.Stick, ({ pointer, x, y }) => pointer === -1 && !x && !y],
  [kata.ActionButton, ({ pointers }) => !pointers.length],
  [Grabbable, ({ held }) => !held],
  [kata.FollowPointer, ({ pointer }) => pointer === -1],
  [kata.ScrollList, ({ pointer, dragging }) => pointer === -1 && !dragging],
  [kata.Transform, ({ x, y }) => Number.isFinite(x + y)],
]

export class Hands {
  #player
  #roll
  #census
  #fair
  #travels
  #fingers = new Map()
  #pace = 1

  /** `fair` hands do only what a device can, as the server demands of a run. Those that `travel` press keys that change the scene. */
  constructor(player, roll, census, { fair = false, travels = true } = {}) {
    this.#player = player
    this.#roll = roll
    this.#census = census
    this.#fair = fair
    this.#travels = travels
  }

  /** One tick's worth. Busy spells and quiet ones take turns. */
  fidget() {
    const roll = this.#roll
    if (!roll(20)) this.#pace = roll(2) ? 1 : 6
    for (let acts = roll(this.#pace) ? 0 : roll(3); acts > 0; acts--) this.#act()
  }

  /** Lands every finger that is up, mostly on controls, so that there is something to stick. */
  grab() {
    for (const pointer of POINTERS) if (!this.#fingers.has(pointer)) this.#touch(pointer)
  }

  letGo(way = this.#pick(WAYS_TO_LET_GO)) {
    const player = this.#player
    if (way === 'deactivate') player.deactivate()
    for (const pointer of POINTERS) {
      if (way === 'up') player.up(this.#fingers.get(pointer) ?? { pointer, x: 0, y: 0 })
      else if (way === 'cancel') player.cancel(pointer)
    }
    this.#fingers.clear()
    for (const seat of PADS) {
      for (const code of [...KEYS, ...TRAVEL_KEYS]) player.keyUp(code, { seat })
      for (const axis of AXES) player.axis(axis, 0, { seat })
    }
    player.activate()
  }

  assertAtRest(scenes = this.#player.scenes) {
    for (const name of scenes) {
      const world = this.#player.worldOf(name)
      const actions = keys.actions.filter((action) => keys.held(world, action))
      assert.deepEqual(
        [...world.input.fingers, ...world.input.held, ...actions],
        [],
        `Input is stuck in ${name}.`,
      )
      for (const [component, rests] of AT_REST) {
        world.each([component], (values) =>
          assert.ok(rests(values), `${component.name} is stuck in ${name}: ${JSON.stringify({ ...values })}`),
        )
      }
    }
    this.#census.count('checks for stuck input')
  }

  #act() {
    const [player, roll] = [this.#player, this.#roll]
    const choice = roll(200)
    const seat = this.#pick(PADS)
    if (choice < 120) this.#touch()
    else if (choice < 145)
      player.keyDown(this.#pick(this.#travels && !roll(30) ? TRAVEL_KEYS : KEYS), { seat })
    else if (choice < 185) player.keyUp(this.#pick([...KEYS, ...TRAVEL_KEYS]), { seat })
    else if (choice < 191) player.axis(this.#pick(AXES), roll(5) / 2 - 1, { seat })
    else if (choice < 193) player.blur()
    else if (choice < 195) player.deactivate()
    else if (choice < 198) player.activate()
    else {
      const side = () => (this.#fair || roll(8) ? 300 + roll(900) : 1 + roll(4000))
      player.resize({ width: side(), height: side(), insets: range(4).map(() => roll(2) * roll(60)) })
      this.#census.count('resizes')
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
      const at = { pointer, x: x + roll(width), y: y + roll(height) }
      if (this.#fair) Object.assign(at, { x: kata.clamp(at.x, 0, 480), y: kata.clamp(at.y, 0, 800) })
      this.#fingers.set(pointer, at)
      player.down(at)
    } else if (choice < 22) {
      const step = () => (roll(81) - 40) / (roll(2) ? 1 : 9)
      player.move(Object.assign(finger, { x: finger.x + step(), y: finger.y + step() }))
    } else {
      this.#fingers.delete(pointer)
      if (choice < 36) return player.up(finger)
      player.cancel(pointer)
      this.#census.count('cancelled fingers')
    }
  }

  #pick(list) {
    return list[this.#roll(list.length)]
  }
}
