import { Accessible } from '../../components/accessible.js'
import { AnimationFrames } from '../../components/animation-frames.js'
import { Box } from '../../components/box.js'
import { ButtonState } from '../../components/button-state.js'
import { ThemedButton } from '../../components/button.js'
import { despawn } from '../../components/despawn.js'
import { HitArea } from '../../components/hit-area.js'
import { Layer } from '../../components/layer.js'
import { OnClick } from '../../components/on-click.js'
import { Sprite } from '../../components/sprite.js'
import { Text } from '../../components/text/text.js'
import { Theme } from '../../components/theme.js'
import { Transform } from '../../components/transform.js'
import { Visibility } from '../../components/visibility.js'
import { Parent } from '../../src/ecs/family.js'
import { Counters, Random } from '../../src/kernel/runtime.js'
import { easings } from '../../src/maths/easings.js'
import { Camera, Languages, Loading, Screen, Stage } from '../../src/world/display.js'
import { Devices, Input } from '../../src/world/input.js'
import { loadingScreen, retry } from '../loading-screen.js'
import { Presses } from '../pressing.js'
import { Entry } from '../scene-changes.js'

/** The core's own definitions. A feature lists its own, and any other component has a `prefix`. */
export function builtIns(): object[] {
  return [
    [
      Accessible,
      AnimationFrames,
      Box,
      ButtonState,
      HitArea,
      Layer,
      OnClick,
      Parent,
      Sprite,
      Text,
      Theme,
      ThemedButton,
      Transform,
      Visibility,
    ],
    [Camera, Counters, Devices, Entry, Input, Languages, Loading, Presses, Random, Screen, Stage],
    [loadingScreen, { retry, easings }, despawn],
  ].flat()
}
