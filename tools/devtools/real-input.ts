import { inner } from '../../src/kernel/runtime.js'
import { Languages, Screen } from '../../src/world/display.js'
import { Devices, type GameInput, type ResizeInput } from '../../src/world/input.js'
import type { World } from '../../src/world/types.js'
import { padEvents } from '../../systems/actions/seats.js'
import type { StorageNews } from '../../systems/saves/protocol.js'

type EventOf<Type> = Extract<GameInput, { type: Type }>

/** The player's hands and screen as they are now, which a paused or rewound game does not know. */
export class RealInput {
  screen!: ResizeInput
  languages!: EventOf<'languages'>
  /** What storage held when it last said. */
  stored: GameInput | undefined
  readonly #keys = new Set<string>()
  /** The fingers that the game saw land, and that are still down. */
  readonly #fingers = new Set<number>()
  #axes: Record<string, number> = {}
  /** The latest event of each button and axis, by seat and name. */
  readonly #pads = new Map<string, EventOf<'pad'>>()
  #active = document.hasFocus()
  /** Another tab's save, if the game missed it. */
  #news: StorageNews | undefined

  /** What the page has sent while the game could not hear. */
  #missed: GameInput[] = []

  /** `heard` is whether the game gets these events too. */
  note(events: readonly GameInput[], heard: boolean): void {
    for (const event of events) {
      const { type } = event
      if (type === 'resize') this.screen = event
      else if (type === 'languages') this.languages = event
      else if (type === 'pad') this.#pads.set(event.seat + event.name, event)
      else if (type === 'keydown') this.#keys.add(event.code)
      else if (type === 'keyup') this.#keys.delete(event.code)
      else if (type === 'axis') this.#axes[event.axis] = event.value
      else if (type === 'down' && heard) this.#fingers.add(event.pointer)
      else if (type === 'up' || type === 'cancel') this.#fingers.delete(event.pointer)
      else if (type === 'news' && event.service === 'saves') {
        const news = event.data as StorageNews
        if (news.text === undefined) continue
        this.stored = { ...event, data: { text: news.text } }
        // If earlier news came with a base, the game still has changes of its own to merge.
        if (!heard) this.#news = { ...news, ...this.#news, text: news.text }
      } else if (type === 'answer' || type === 'message') {
        // The page takes a request whose answer it has handed over for an interrupted one, in every frame.
        const again =
          type === 'answer' && this.#missed.some((other) => 'id' in other && other.id === event.id)
        if (!heard && !again) this.#missed.push(event)
      } else if (type === 'blur' || type === 'deactivate') {
        this.#keys.clear()
        this.#pads.clear()
        this.#axes = {}
      }
      if (type === 'activate' || type === 'deactivate') this.#active = type === 'activate'
    }
  }

  /** In another moment, a finger of the same number is another finger, and a request another request. */
  forgetFingers(): void {
    this.#fingers.clear()
    this.#missed = this.#missed.filter(({ type }) => type !== 'answer')
  }

  /** The events that tell a game what it has missed. Fingers are cancelled, so that nothing is clicked. */
  catchUp(worlds: readonly World[]): GameInput[] {
    const { runtime } = inner(worlds[0])
    const { shared } = runtime
    const { keys, pushed, axes, active } = shared.raw(Devices)
    const events = this.#missed.splice(0)
    if (this.#news) events.push({ type: 'news', service: 'saves', data: this.#news })
    this.#news = undefined
    if (!this.#fits(shared.raw(Screen))) events.push(this.screen)
    if (`${shared.raw(Languages).list}` !== `${this.languages.list}`) events.push(this.languages)
    if (this.#active && !active) events.push({ type: 'activate' })

    const fingers = new Map(worlds.flatMap(({ input }) => input.fingers).map((each) => [each.pointer, each]))
    for (const { pointer, x, y } of fingers.values())
      if (!this.#fingers.has(pointer)) events.push({ type: 'cancel', pointer, x, y })
    const { hover } = shared.raw(Devices)
    if (hover) events.push({ ...hover, type: 'cancel' })

    for (const event of padEvents(runtime))
      if (!this.#pads.has(event.seat + event.name)) events.push({ ...event, value: 0 })
    events.push(...this.#pads.values())

    const held = new Set([...keys, ...pushed])
    for (const code of held) if (!this.#keys.has(code)) events.push({ type: 'keyup', code })
    for (const code of this.#keys) if (!held.has(code)) events.push({ type: 'keydown', code })
    for (const axis of Object.keys({ ...axes, ...this.#axes })) {
      const value = this.#axes[axis] ?? 0
      if (value !== (axes[axis] ?? 0)) events.push({ type: 'axis', axis, value })
    }
    return events
  }

  #fits(seen: typeof Screen.defaults): boolean {
    const { type: _, insets, ...rest } = this.screen
    const [insetTop, insetRight, insetBottom, insetLeft] = insets
    const real = { ...rest, insetTop, insetRight, insetBottom, insetLeft }
    return Object.entries(real).every(([name, value]) => seen[name as keyof typeof seen] === value)
  }
}
