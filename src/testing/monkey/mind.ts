// Chooses a monkey's moves. It plays in moods, each with only a few kinds of move and a few keys: an even mix of
// everything would never walk far in one direction, or leave a round alone for long enough to finish it.
import { Dice } from './dice.js'
import { Explorer } from './explorer.js'
import type { Eyes } from './eyes.js'
import { Repertoire } from './repertoire.js'
import { lengthOf, type Act } from './script.js'

const USUAL_KEYS = (
  'ArrowLeft ArrowRight ArrowUp ArrowDown KeyW KeyA KeyS KeyD Space Enter Escape Tab ShiftLeft ' +
  'PadA PadB PadLeft PadRight PadUp PadDown PadStart'
).split(' ')

const OTHER_KEYS = [
  ...[...'BCEFGHIJKLMNOPQRTUVXYZ'].map((letter) => `Key${letter}`),
  ...[...'0123456789'].map((digit) => `Digit${digit}`),
  ...'Backspace ControlLeft PadX PadY PadLB PadRB'.split(' '),
]

/** How common each kind of move is, in a mood that has it. */
const WEIGHTS = {
  control: 6,
  maul: 2,
  tap: 6,
  drag: 8,
  hand: 2,
  key: 8,
  axis: 2,
  mouse: 1,
  interruption: 0.5,
}

const FIRST_SPELL_TICKS = 400

type Kind = keyof typeof WEIGHTS

interface Mood {
  readonly untilTick: number
  /** Whether it makes for the controls that it has not tried. */
  readonly curious: boolean
  /** Whether it keeps to a scene that is not a menu, and goes straight back to it from an overlay. */
  readonly staying: boolean
  readonly kinds: readonly Kind[]
  readonly featured: Kind
  readonly keys: readonly string[]
  readonly longestRestTicks: number
}

export class Mind {
  readonly explorer: Explorer
  readonly #eyes: Eyes
  readonly #dice: Dice
  readonly #repertoire: Repertoire
  readonly #keys: readonly string[] | undefined
  #mood: Mood | undefined
  #moods = 0
  #nextTick = 0

  constructor(eyes: Eyes, { seed = 1, keys }: { seed?: number; keys?: readonly string[] }) {
    this.#eyes = eyes
    this.#dice = new Dice(seed)
    this.#keys = keys
    this.explorer = new Explorer(this.#dice)
    this.#repertoire = new Repertoire(eyes, this.#dice)
  }

  /** The acts of the move that begins now, if one does. */
  choose(tick: number): Act[] {
    if (tick < this.#nextTick) return []
    const dice = this.#dice
    const { simulation } = this.#eyes
    if (!this.#mood || tick >= this.#mood.untilTick) {
      this.#mood = this.#nextMood(tick)
      if (this.#moods % 2 === 0) return this.#repertoire.interruption()
    }
    const mood = this.#mood
    // Input in the middle of a change of scene is worth trying, but says nothing of where a control leads.
    if (simulation.inTransition || (simulation.waiting && dice.chance(0.9)))
      return dice.chance(0.1) ? this.#make(dice.pick(['tap', 'drag', 'interruption']), mood) : []

    const usable = this.#eyes.controls.filter((control) => !control.disabled)
    this.explorer.look(simulation.worlds, usable)
    const paused = mood.staying && this.#inMenu() && !simulation.worlds[0].scene.menu
    const lead =
      (mood.curious ? this.explorer.lead() : undefined) ?? (paused ? this.explorer.wayBack() : undefined)
    if (lead) this.explorer.take(lead)
    const kinds: readonly Kind[] = this.#inMenu() ? [...mood.kinds, 'control'] : mood.kinds
    const kind = lead
      ? 'control'
      : dice.weighted(kinds, (each) => (each === mood.featured ? 12 : WEIGHTS[each]))
    const acts = lead ? this.#repertoire.use(lead) : this.#make(kind, mood)
    // The next move may begin in the middle of this one, unless this one's outcome is to be learnt.
    const overlaps = kind !== 'control' && dice.chance(kind === 'key' || kind === 'axis' ? 0.7 : 0.2)
    const ticks = overlaps ? dice.whole(0, Math.min(lengthOf(acts), 6)) : lengthOf(acts)
    this.#nextTick = tick + 1 + ticks + (lead ? 0 : dice.whole(0, mood.longestRestTicks))
    return acts
  }

  #make(kind: Kind, mood: Mood): Act[] {
    const repertoire = this.#repertoire
    if (kind === 'key') {
      const chord = Array.from({ length: this.#dice.pick([1, 1, 2, 3]) }, () => this.#dice.pick(mood.keys))
      return [...new Set(chord)].flatMap((code) => repertoire.key(code))
    }
    if (kind !== 'control' && kind !== 'maul') return repertoire[kind]()
    const staying = mood.staying && !this.#inMenu()
    const control = this.explorer.any(staying)
    if (!control) return repertoire.tap()
    if (kind === 'maul') return repertoire.maul(control, this.explorer.any(staying)!)
    this.explorer.take(control)
    return repertoire.use(control)
  }

  #inMenu(): boolean {
    const { worlds } = this.#eyes.simulation
    const { scene } = worlds.at(-1)!
    return !!scene.menu || (worlds.length > 1 && !scene.below.tick)
  }

  #nextMood(tick: number): Mood {
    const dice = this.#dice
    const known = (Object.keys(WEIGHTS) as Kind[]).filter(
      (kind) => kind !== 'key' || this.#keys?.length !== 0,
    )
    // Each kind has its turn at being the commonest, so that a short run misses none.
    const featured = known[this.#moods++ % known.length]
    const keys = this.#keys ?? dice.pick([USUAL_KEYS, USUAL_KEYS, [...USUAL_KEYS, ...OTHER_KEYS]])
    return {
      untilTick: tick + dice.whole(30, 150),
      curious: !this.#mood?.curious || dice.chance(0.3),
      // For the later part of each doubling of the time, so that a longer run sees longer rounds through.
      staying: Math.log2(1 + tick / FIRST_SPELL_TICKS) % 1 > 0.5,
      featured,
      kinds: known.filter((kind) => kind === featured || dice.chance(0.5)),
      keys: dice.chance(0.5) ? keys : Array.from({ length: dice.whole(2, 6) }, () => dice.pick(keys)),
      longestRestTicks: dice.pick([0, 0, 2, 2, 6, 20]),
    }
  }
}
