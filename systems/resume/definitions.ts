// The definitions that a state can name without the game listing them.
import { Accessible } from '../../components/accessible.js'
import { AnimationFrames } from '../../components/animation-frames.js'
import { Box } from '../../components/box.js'
import { ButtonState } from '../../components/button-state.js'
import { ThemedButton } from '../../components/button.js'
import { Circle } from '../../components/circle.js'
import { ClipArea } from '../../components/clip-area.js'
import { FollowPointer } from '../../components/follow-pointer.js'
import { HitArea } from '../../components/hit-area.js'
import { Layer } from '../../components/layer.js'
import { Line } from '../../components/line.js'
import { OnClick } from '../../components/on-click.js'
import { OnPointer } from '../../components/on-pointer.js'
import { ScreenFixed } from '../../components/screen-fixed.js'
import { ServiceRequest } from '../../components/services/request.js'
import { Music, SoundLoop, Volume } from '../../components/sound/state.js'
import { Sprite } from '../../components/sprite.js'
import { Theme } from '../../components/theme.js'
import { Transform } from '../../components/transform.js'
import { Visibility } from '../../components/visibility.js'
import { Parent } from '../../src/ecs/family.js'
import { Counters, Random } from '../../src/kernel/runtime.js'
import { easings } from '../../src/maths/easings.js'
import { Camera, Languages, Loading, Stage } from '../../src/world/display.js'
import type { Feature, GameSettings } from '../../src/world/feature.js'
import { Devices, Input } from '../../src/world/input.js'
import { loadingScreen, retry } from '../loading-screen.js'
import { Presses } from '../pressing.js'
import { Entry } from '../scene-changes.js'

/** By feature. They are the same for every game, so sharing them is not shared state. */
const fetched = /* @__PURE__ */ new WeakMap<Feature, readonly object[]>()

/** Fetches the definitions that features keep apart. A host waits for this before the game begins. */
export function fetchDefinitions({ use }: GameSettings): Promise<unknown>[] {
  return use.flatMap((used) =>
    typeof used.definitions === 'function'
      ? used.definitions().then((module) => fetched.set(used, module.default))
      : [],
  )
}

/** Each list, with what goes before its names. The first name that a thing is given stands. */
export function knownDefinitions({ use }: GameSettings): [prefix: string, definitions: readonly object[]][] {
  const listed = use.map((used): [string, readonly object[]] => [
    used.prefix ?? '',
    (typeof used.definitions === 'function' ? fetched.get(used) : used.definitions) ?? [],
  ])
  return [['@', featureless()], ...listed.toSorted(([a], [b]) => b.length - a.length)]
}

/** What a game can use with no feature. A function, so that a game that does not resume carries none of it. */
function featureless(): object[] {
  return [
    [
      Accessible,
      AnimationFrames,
      Box,
      ButtonState,
      Circle,
      ClipArea,
      FollowPointer,
      HitArea,
      Layer,
      Line,
      OnClick,
      OnPointer,
    ],
    [Parent, ScreenFixed, ServiceRequest, Sprite, Text, Theme, ThemedButton, Transform, Visibility],
    [Camera, Counters, Devices, Entry, Input, Languages, Loading, Presses, Random, Screen, Stage],
    [Music, SoundLoop, Volume],
    [loadingScreen, { retry, easings }],
  ]
}
