// Everything of kata2d's that can be in a game's state. It is listed here, and not by each feature, so that only
// a game that resumes pays for the list. The names are in players' storage, so none may ever change.
import { Accessible } from '../../components/accessible.js'
import { ActionButton } from '../../components/actions/action-button.js'
import { Holding } from '../../components/actions/holding.js'
import { Stick } from '../../components/actions/stick.js'
import { AnimationFrames } from '../../components/animation-frames.js'
import { Box } from '../../components/box.js'
import { ButtonState } from '../../components/button-state.js'
import { ThemedButton } from '../../components/button.js'
import { CameraBounds } from '../../components/camera/camera-bounds.js'
import { CameraTarget } from '../../components/camera/camera-target.js'
import { Parallax } from '../../components/camera/parallax.js'
import { SpriteRepeat } from '../../components/camera/sprite-repeat.js'
import { Shake } from '../../components/camera/shake.js'
import { Circle } from '../../components/circle.js'
import { ClipArea } from '../../components/clip-area.js'
import { Draggable, DropTarget, Grip } from '../../components/dragging/draggable.js'
import { FollowPointer } from '../../components/follow-pointer.js'
import { HitArea } from '../../components/hit-area.js'
import { Layer } from '../../components/layer.js'
import { Line } from '../../components/line.js'
import { OnClick } from '../../components/on-click.js'
import { OnPointer } from '../../components/on-pointer.js'
import { Cloud } from '../../components/particles/cloud.js'
import { Emitter } from '../../components/particles/emitter.js'
import { Gravity, LastPlace, Body } from '../../components/physics/body.js'
import { Collider } from '../../components/physics/collider.js'
import { TileCollider } from '../../components/tile-physics/tile-collider.js'
import { ResumeStatus } from '../../components/resume/resume-status.js'
import { SaveImport, SaveStatus, Stored } from '../../components/saves/status.js'
import { Flash } from '../../components/screen-effects/flash.js'
import { ScreenEffect } from '../../components/screen-effects/screen-effect.js'
import { ScreenFixed } from '../../components/screen-fixed.js'
import { Sprite } from '../../components/sprite/sprite.js'
import { Text } from '../../components/text/text.js'
import { Theme } from '../../components/theme.js'
import { Tilemap, MapLayer } from '../../components/tilemaps/map-layer.js'
import { Transform } from '../../components/transform.js'
import { despawn } from '../../components/tweens/steps.js'
import { Timeline, Playhead } from '../../components/tweens/timeline.js'
import { Visibility } from '../../components/visibility.js'
import { Layout, Unplaced } from '../../components/widgets/layout.js'
import { Panel, PanelShown } from '../../components/widgets/panel.js'
import { WidgetPart } from '../../components/widgets/widget-part.js'
import { Parent } from '../../src/ecs/family.js'
import { DEFINITION } from '../../src/ecs/freeze.js'
import { easings } from '../../src/maths/easings.js'
import { Random } from '../../src/maths/random.js'
import { Volume, SoundLoop, Music } from '../../components/sound/state.js'
import { Camera, Stage, Screen, Loading } from '../../src/world/display.js'
import { Input, Devices } from '../../src/world/input.js'
import { Counters } from '../../src/kernel/runtime.js'
import type { Transition } from '../../src/world/transition.js'
import { onPointer as actionPointer, pulse as actionInput } from '../actions/action-button.js'
import { Bindings } from '../actions/action-map.js'
import { Sources } from '../actions/holding.js'
import { onPointer as stickPointer } from '../actions/stick.js'
import { Followed } from '../camera/follow.js'
import {
  Picked,
  onPointer as dragPointer,
  pick as dragPick,
  place as dragPlace,
} from '../dragging/dragging.js'
import { Gesturing } from '../gestures/gestures.js'
import { loadingScreen, retry } from '../loading-screen.js'
import { Overlay } from '../physics/outlines.js'
import { Presses } from '../pressing.js'
import { Entry } from '../scene-changes.js'
import { crossFade, cube, fade, flip, slide } from '../transitions/transitions.js'
import { Motions } from '../tweens/motions.js'
import { Cancels, answer, dialog } from '../widgets/dialog.js'
import { ProgressBar } from '../widgets/progress-bar.js'
import { ScrollList, ListRow, onListPointer as listPointer } from '../widgets/scroll-list.js'
import { TextField, onInput as textFieldInput } from '../widgets/text-field.js'
import { RadioGroup, choose as radioClick } from '../widgets/radio-group.js'
import { Slider, onInput as sliderInput, onPointer as sliderPointer } from '../widgets/slider.js'
import { Toggle, flip as toggleClick } from '../widgets/toggle.js'

export function builtIns(): object[] {
  return [
    Accessible,
    ActionButton,
    AnimationFrames,
    Bindings,
    Body,
    Box,
    ButtonState,
    Camera,
    CameraBounds,
    CameraTarget,
    Cancels,
    Circle,
    ClipArea,
    Cloud,
    Collider,
    Counters,
    Devices,
    Draggable,
    DropTarget,
    Emitter,
    Entry,
    Flash,
    FollowPointer,
    Followed,
    Gesturing,
    Gravity,
    Grip,
    HitArea,
    Holding,
    Input,
    LastPlace,
    Layer,
    Layout,
    Line,
    ListRow,
    Loading,
    MapLayer,
    Music,
    OnClick,
    OnPointer,
    Overlay,
    Panel,
    PanelShown,
    Parallax,
    Parent,
    Picked,
    WidgetPart,
    Playhead,
    Presses,
    ProgressBar,
    RadioGroup,
    Random,
    SpriteRepeat,
    ResumeStatus,
    SaveImport,
    SaveStatus,
    Screen,
    ScreenEffect,
    ScreenFixed,
    ScrollList,
    Shake,
    Slider,
    SoundLoop,
    Sources,
    Sprite,
    Stage,
    Stick,
    Stored,
    Text,
    TextField,
    Theme,
    ThemedButton,
    TileCollider,
    Tilemap,
    Timeline,
    Toggle,
    Transform,
    Unplaced,
    Visibility,
    Volume,
    answer,
    despawn,
    dialog,
    loadingScreen,
    {
      actionInput,
      actionPointer,
      dragPick,
      dragPlace,
      dragPointer,
      easings,
      Motions,
      listPointer,
      radioClick,
      retry,
      sliderInput,
      sliderPointer,
      stickPointer,
      textFieldInput,
      toggleClick,
    },
  ]
}

/** A built-in transition's name holds its options, as `slide left 350` does. */
export function builtInTransition(name: string): Transition | undefined {
  const [, kind, option, duration] = /^(fade|crossFade|slide|flip|cube)(?: (\w+))? (\S+)$/.exec(name) ?? []
  const durationMs = Number(duration)
  const direction = option as 'left'
  const makers: Record<string, () => Transition> = {
    fade: () => fade({ color: Number(option), durationMs }),
    crossFade: () => crossFade({ durationMs }),
    slide: () => slide({ direction, durationMs }),
    flip: () => flip({ direction, durationMs }),
    cube: () => cube({ direction, durationMs }),
  }
  try {
    const made = makers[kind]?.()
    return made?.[DEFINITION] === name ? made : undefined
  } catch {
    // A game's own transition has a name that is only like one of these.
    return undefined
  }
}
