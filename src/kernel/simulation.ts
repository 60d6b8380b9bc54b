// The line between a game and its hosts. A host knows this file and the data it names, and nothing deeper.
import type { LibraryOutput, LibrarySnapshot } from '../assets/library.js'
import type { DrawList } from '../draw/draw-list.js'
import type { Scaling } from '../draw/viewport.js'
import type { ComponentValue } from '../ecs/component.js'
import type { Entity } from '../ecs/entity.js'
import type { Point, Rect } from '../maths/geometry.js'
import type { Sound } from '../../components/sound/types.js'
import type { Recording } from './replay/recorder.js'
import type { Tone } from '../../components/sound/tone.js'
import type { Feature } from '../world/feature.js'
import type { GameInput } from '../world/input.js'
import type { Runtime } from './runtime.js'
import type { Scene } from '../world/scene.js'
import type { System } from '../world/system.js'
import type { World } from '../world/types.js'

/** What `game` is given, with the defaults filled in. */
export interface GameSettings {
  /** The logical size. Every coordinate in the game is in these pixels, whatever the screen. */
  readonly width: number
  readonly height: number
  /** Ticks a second. The default is 30. */
  readonly tickRate: number
  /** The default is `fit`. */
  readonly scaling: Scaling
  /** The colour behind every scene, and of the bars around them. */
  readonly background: number
  /** Whether images are sampled smoothly. Set it to false for pixel art. A sheet can differ. */
  readonly smooth: boolean
  /** The optional features that the game uses. */
  readonly use: readonly Feature[]
  /** Starting values for shared components, such as `[Theme({ accent: 0xe8532a })]`. */
  readonly shared: readonly ComponentValue[]
  /** Shown while a scene's assets load. The default is a progress bar. */
  readonly loading: Scene
  /** For `resuming`: the game's scenes, components, assets and handlers, or modules that export them. */
  readonly definitions?: readonly object[]
}

/** A game's definition. It holds no state, so it can be mounted and launched any number of times. */
export interface Game extends GameSettings {
  /** @internal */
  readonly start: Scene
  /** `opening` is what the game knows before its first scene: the screen, and what is stored. @internal */
  begin(seed: number, opening: readonly GameInput[]): Simulation
}

/** Something that a tick asks its host to do. */
export type Output =
  | { readonly type: 'command'; readonly command: string }
  | { readonly type: 'announce'; readonly message: string }
  | { readonly type: 'warning'; readonly message: string }
  /** A browser has already done this, inside the DOM event. */
  | { readonly type: 'request'; readonly request: BrowserRequest }
  | LibraryOutput
  | SoundEffect
  | StoreEffect

/** The text of a save. With `aside`, it is damaged or replaced text to keep under another key. */
export interface StoreEffect {
  readonly type: 'store'
  readonly text: string
  readonly aside?: boolean
  /** The player has come back, so a state that another page has left is theirs to carry on from. */
  readonly returning?: boolean
  /** The data of `saves()`, or a whole state to resume from. */
  readonly of: 'save' | 'state'
}

/** A sound to play once. It ends with `world`, if it has one. */
export interface SoundEffect {
  readonly type: 'sound'
  readonly sound: Sound
  readonly tone: Tone
  readonly world: World | undefined
}

/** What a browser allows only inside a real click or key press. `fullscreen` switches it on or off. */
export type BrowserRequest = 'fullscreen' | 'audio' | 'tilt' | 'exportSave' | 'importSave'

/** How a text field's own input looks while it is being edited. Sizes are in the field's logical pixels. */
export interface FieldStyle {
  readonly placeholder: string
  readonly maxLength: number
  readonly inputMode: 'text' | 'numeric' | 'decimal' | 'email' | 'url' | 'search' | 'tel'
  readonly font: string
  readonly size: number
  readonly color: number
  readonly background: number
  readonly radius: number
  readonly padding: number
}

/** The roles of controls that hold others. @internal */
export const GROUP_ROLE = /group$|^dialog$/

/** Whether Tab passes a control by. It stops once in a radio group: where focus is, or else at the choice. @internal */
export function isPassedBy(control: Control, controls: readonly Control[]): boolean {
  const isStop = (other: Control) =>
    other !== control &&
    other.role === 'radio' &&
    other.group === control.group &&
    (other.focused || other.value)
  return control.role === 'radio' && !control.focused && controls.some(isStop)
}

/** Something that can be operated or that has a state to tell, as a screen reader or a test sees it. */
export interface Control {
  readonly entity: Entity
  readonly scene: string
  /** An ARIA role. */
  readonly role: string
  readonly label: string
  /** False for what only informs, such as a progress bar or a group. */
  readonly operable: boolean
  readonly disabled: boolean
  readonly focused: boolean
  readonly value: boolean | number | string | null
  readonly min: number
  readonly max: number
  readonly step: number
  /** @internal */
  readonly field: FieldStyle | null
  /** Of the corners of its focus ring. @internal */
  readonly radius: number
  readonly request: BrowserRequest | ''
  /** The group that it is in, or `NO_ENTITY`. */
  readonly group: Entity
  /** Its outline in logical screen pixels, the rectangle around that, and the part of that which shows. */
  readonly shape: readonly Point[]
  readonly box: Rect
  readonly shown: Rect | undefined
  /** The clip area that it is in, if any. */
  readonly clip: Rect | undefined
}

/** What a finger would meet at a point. */
export interface Touched {
  /** The targets, topmost first. */
  readonly entities: readonly Entity[]
  /** Whether a control would take the finger. */
  readonly taken: boolean
  readonly request: BrowserRequest | ''
}

export interface Simulation {
  /** Ticks that have run. */
  readonly tick: number
  /** Whether time has stopped, so that the picture must not glide. */
  readonly still?: boolean
  readonly library: LibrarySnapshot
  /** The hash of the latest checkpoint. */
  readonly checkpoint: string
  /** The scenes' worlds, bottom first. */
  readonly worlds: readonly World[]
  /** Whether a scene change is waiting for assets. */
  readonly waiting: boolean
  /** Whether the game's own code may be running. */
  readonly busy: boolean
  readonly inTransition: boolean
  readonly drawList: DrawList
  /** The host takes these out as it performs them. */
  readonly outputs: Output[]
  /** Runs each of a tick's systems. A profiler replaces it. */
  perform?: (system: System, world: World) => void
  /** Runs one tick. Not drawing it changes no state. */
  step(events: readonly GameInput[], draw?: boolean): void
  /** Answers a `load` output, between ticks. With no data, the load has failed. */
  arrive(id: number, data?: unknown, facts?: unknown): void
  /** Runs one system alone. The input system takes the events out of the queue; others leave them. */
  run(system: System, world: World, queue: GameInput[]): void
  /** The controls of the scenes that take input, in reading order. A limit also leaves out what is off screen. */
  controls(limit?: number): Control[]
  /** With the number of a finger that is lifting, `request` comes only from what that finger can still click. */
  touchedAt(point: Point, lifting?: number): Touched
  /** Lends the state, between ticks. Work that `rewrites` it mends a game that threw, and is drawn afresh. */
  withState<T>(work: (runtime: Runtime) => T, rewrites?: boolean): T
  hash(): string
  recording(): Recording
}
