import type { Point } from '../../maths/geometry.js'
import type { Control } from '../../world/control.js'
import { pointOn } from '../aim.js'
import type { Hands } from '../hands.js'
import type { Player } from '../player.js'
import type { Eyes } from './eyes.js'
import type { Act, FingerAct } from './script.js'

/** Gives acts to a player, and notes what they met. */
export class Performer {
  /** Each act, in words. */
  readonly log: string[] = []
  /** The labels of the enabled controls that have been touched or operated. */
  readonly used = new Set<string>()
  readonly #player: Player
  readonly #hands: Hands
  readonly #eyes: Eyes
  /** By finger that is down: how far its control has moved since the act was written. */
  readonly #shifts = new Map<number, Point>()

  constructor(player: Player, hands: Hands, eyes: Eyes) {
    this.#hands = hands
    this.#eyes = eyes
    this.#player = player
  }

  perform(act: Act): void {
    const words = this.#send(act)
    if (words) this.log.push(`tick ${this.#eyes.simulation.tick + 1}: ${words}`)
  }

  #send(act: Act): string | undefined {
    const hands = this.#hands
    switch (act.type) {
      case 'keydown':
      case 'keyup':
        this.#player[act.type === 'keydown' ? 'keyDown' : 'keyUp'](act.code)
        return `${act.type} ${act.code}`
      case 'axis':
        this.#player.axis(act.axis, act.value)
        return `${act.axis} to ${act.value}`
      case 'wheel': {
        const { type, x, y, deltaX, deltaY } = act
        hands.send({ type, x, y, deltaX, deltaY })
        return `wheel by (${deltaX}, ${deltaY}) at (${x}, ${y})`
      }
      case 'resize':
        this.#player.resize(act)
        return `resize to ${act.width}×${act.height}, with insets ${act.insets.join(' ')}`
      case 'blur':
      case 'activate':
      case 'deactivate':
        hands.send({ type: act.type })
        return act.type
      case 'focus':
      case 'operate': {
        const control = this.#eyes.find(act.control)
        if (!control) return undefined
        const { entity, label } = control
        if (act.type === 'focus') return (hands.send({ type: 'focus', entity }), `focus '${label}'`)
        const { operation } = act
        hands.send({ type: 'operate', entity, operation })
        this.#note(control)
        return `${operation.type} '${label}'${'value' in operation ? ` ${JSON.stringify(operation.value)}` : ''}`
      }
      default:
        return this.#touch(act)
    }
  }

  #touch(act: FingerAct): string {
    const { simulation } = this.#eyes
    const { type, pointer } = act
    if (type === 'down') {
      const control = act.control && this.#eyes.find(act.control)
      const aim = (control && pointOn(simulation, control)) ?? act
      this.#shifts.set(pointer, { x: aim.x - act.x, y: aim.y - act.y })
    }
    const shift = this.#shifts.get(pointer)
    const at = { x: act.x + (shift?.x ?? 0), y: act.y + (shift?.y ?? 0), pointer }
    if (type === 'up' || type === 'cancel') this.#shifts.delete(pointer)
    this.#hands.point(type, at)
    const place = `at (${Math.round(at.x)}, ${Math.round(at.y)})`
    if (type === 'move' && !shift) return `hover ${place}`
    const met = type === 'down' ? this.#eyes.at(at) : undefined
    if (met) this.#note(met)
    return `finger ${pointer} ${type} ${place}${met ? ` on ${met.label ? `'${met.label}'` : `entity ${met.entity}`}` : ''}`
  }

  #note({ label, disabled }: Control): void {
    if (!disabled) this.used.add(label)
  }
}
