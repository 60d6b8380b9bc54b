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
import { Gravity } from '../../components/physics/body.js'
import { SaveImport, SaveStatus } from '../../components/saves/status.js'
import { ScreenFixed } from '../../components/screen-fixed.js'
import { ServiceRequest } from '../../components/services/request.js'
import { Music, SoundLoop, Volume } from '../../components/sound/state.js'
import { Sprite } from '../../components/sprite.js'
import { Text } from '../../components/text/text.js'
import { Theme } from '../../components/theme.js'
import { Transform } from '../../components/transform.js'
import { despawn } from '../../components/tweens/steps.js'
import { Visibility } from '../../components/visibility.js'
import { Unplaced } from '../../components/widgets/layout.js'
import { Parent } from '../../src/ecs/family.js'
import { Counters, Random } from '../../src/kernel/runtime.js'
import { easings } from '../../src/maths/easings.js'
import { Camera, Languages, Loading, Screen, Stage } from '../../src/world/display.js'
import { Devices, Input } from '../../src/world/input.js'
import { Bindings } from '../actions/action-map.js'
import { loadingScreen, retry } from '../loading-screen.js'
import { Presses } from '../pressing.js'
import { Entry } from '../scene-changes.js'

/** What a game can use with no feature. Each feature lists its own. */
export function builtIns(): object[] {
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
    // These are of features, but a game can hold them without listing the feature.
    [Bindings, despawn, Gravity, Music, SaveImport, SaveStatus, SoundLoop, Unplaced, Volume],
    [loadingScreen, { retry, easings }],
  ].flat()
}
