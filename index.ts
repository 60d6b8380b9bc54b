// Definitions
export { aseprite } from './src/assets/aseprite.js'
export { atlas } from './src/assets/atlas.js'
export { json } from './src/assets/json.js'
export { asset, type FileOptions, type Source } from './src/assets/source.js'
export { sheet, type FrameRect, type SheetOptions } from './src/assets/sheet.js'
export {
  component,
  type AnyComponent,
  type Component,
  type ComponentOptions,
  type ComponentValue,
} from './src/ecs/component.js'
export { feature, type Feature, type FeatureOptions } from './src/world/feature.js'
export { handler, type NamedHandler } from './src/world/handler.js'
export { scene, type Scene, type SceneOptions } from './src/world/scene.js'
export { system, type System } from './src/world/system.js'
export {
  transition,
  type Face,
  type Size,
  type Transition,
  type TransitionOptions,
} from './src/world/transition.js'
export { game, type GameOptions } from './systems/game.js'
export type { Asset } from './src/assets/asset.js'
export type { ClipOptions } from './src/assets/clips.js'
export type { Clip, Frame, PlayMode, Sheet, SheetData, SheetSlice, SliceKey } from './src/assets/frames.js'
export type { AtlasOptions } from './src/assets/packed.js'
export type { Scaling } from './src/draw/viewport.js'
export type { BrowserRequest, FieldStyle, Game } from './src/kernel/simulation.js'

// Fonts and text
export { bakedFont, type BakedFontOptions } from './components/text/baked-font.js'
export { bitmapFont, type BitmapFontOptions } from './components/text/bitmap-font.js'
export { imageFont, type GlyphRect, type ImageFontOptions } from './components/text/image-font.js'
export { webFont, type WebFontOptions } from './components/text/web-font.js'
export type { BitmapFont, Font, WebFont } from './src/text/font.js'
export type { FontData } from './src/text/glyphs.js'
export { charactersOf } from './src/text/wrap.js'
export { measureText } from './systems/space/measure-text.js'

// Worlds
export { NO_ENTITY, type Entity } from './src/ecs/entity.js'
export type { Columns, EntityColumn } from './src/ecs/store.js'
export type { WorldCamera, WorldLoading, WorldScreen, WorldStage } from './src/world/display.js'
export type {
  GestureInput,
  GesturePhase,
  Operation,
  PointerInput,
  SceneInput,
  Touch,
  WheelInput,
  WorldInput,
} from './src/world/input.js'
export type { ChangeOptions, Fields, Handler, Part, PushOptions, World } from './src/world/types.js'
export {
  bounds,
  contains,
  entitiesAt,
  localBounds,
  overlaps,
  sheetFrame,
  toLocal,
  toParent,
} from './systems/space/bounds.js'
export { toScreen, toWorld } from './systems/space/camera.js'

// Components and bundles
export { Accessible } from './components/accessible.js'
export { AnimationFrames } from './components/animation-frames.js'
export { Box } from './components/box.js'
export { ButtonState } from './components/button-state.js'
export { button, type ButtonOptions } from './components/button.js'
export { children } from './components/children.js'
export { ClipArea } from './components/clip-area.js'
export { FollowPointer } from './components/follow-pointer.js'
export { OnPointer, type PointerReport } from './components/on-pointer.js'
export { Theme } from './components/theme.js'
export { Circle } from './components/circle.js'
export { HitArea } from './components/hit-area.js'
export { Layer } from './components/layer.js'
export { Line } from './components/line.js'
export { OnClick, type Click } from './components/on-click.js'
export { ScreenFixed, type ScreenAnchor } from './components/screen-fixed.js'
export { Sprite } from './components/sprite/sprite.js'
export { Text } from './components/text/text.js'
export { Transform } from './components/transform.js'
export { Visibility } from './components/visibility.js'
export { Parent } from './src/ecs/family.js'

// The built-in systems, for `player.run`
export { animationIndexSystem } from './systems/animation-index.js'
export { hitTestSystem } from './systems/hit-test.js'
export { inputSystem } from './systems/input.js'
export { renderSystem } from './systems/render/render.js'

// Optional features
export { hitOutlines } from './systems/hit-outlines.js'

export { gestures } from './systems/gestures/gestures.js'
export type { Gesture, Gestures, Pan, Pinch, Rotate, Swipe } from './src/world/gestures.js'

export { dragging } from './systems/dragging/dragging.js'
export { Draggable, DropTarget } from './components/dragging/draggable.js'

export { actions, tilt } from './systems/actions/actions.js'
export { actionMap, Bindings, type ActionMap } from './systems/actions/action-map.js'
export { ActionButton, actionButton, type ActionButtonOptions } from './components/actions/action-button.js'
export { dpad, Stick, stick, type StickOptions } from './components/actions/stick.js'

export { crossFade, cube, fade, flip, slide, transitions } from './systems/transitions/transitions.js'

export { widgets } from './systems/widgets/widgets.js'
export { dialog, type DialogButton, type DialogParams } from './systems/widgets/dialog.js'
export { column, grid, Layout, row, Unplaced, type LayoutOptions } from './components/widgets/layout.js'
export { Panel, panel, type Borders, type PanelOptions } from './components/widgets/panel.js'
export { ProgressBar, progressBar, type ProgressBarOptions } from './systems/widgets/progress-bar.js'
export { RadioGroup, radioGroup, type RadioGroupOptions } from './systems/widgets/radio-group.js'
export { ScrollList, scrollList, scrollTo, type ScrollListOptions } from './systems/widgets/scroll-list.js'
export { Slider, slider, type SliderOptions } from './systems/widgets/slider.js'
export { TextField, textField, type TextFieldOptions } from './systems/widgets/text-field.js'
export { Toggle, toggle, type ToggleOptions } from './systems/widgets/toggle.js'

// The camera
export { camera } from './systems/camera/camera.js'
export { parallax } from './systems/camera/parallax.js'
export { shake, type ShakeOptions } from './systems/camera/shake.js'
export { visibleArea } from './systems/camera/visible-area.js'
export { CameraBounds } from './components/camera/camera-bounds.js'
export { CameraTarget } from './components/camera/camera-target.js'
export { Parallax } from './components/camera/parallax.js'
export { SpriteRepeat } from './components/camera/sprite-repeat.js'

// Timers and tweens
export { timeline, tweens, type TimelineOptions } from './systems/tweens/tweens.js'
export { despawn, repeat, together, wait, type Step, type StepCall } from './components/tweens/steps.js'
export { Timeline } from './components/tweens/timeline.js'
export { tween, type TweenOptions } from './components/tweens/tween.js'
export { easings, type Easing, type EasingName } from './src/maths/easings.js'

// Saves
export { exportSave, saves, type SavesOptions } from './systems/saves/saves.js'
export { SaveImport, SaveStatus, type ImportProblem, type SaveProblem } from './components/saves/status.js'
export type { Migration, SaveData } from './components/saves/format.js'
export type { SaveStorage } from './systems/saves/keeper.js'

// Resuming
export { resuming, saveState, type ResumingOptions } from './systems/resume/resuming.js'
export { ResumeStatus } from './components/resume/resume-status.js'
export type { ResumeProblem } from './systems/resume/format.js'

// Sound
export {
  playMusic,
  playSound,
  stopMusic,
  type PlayMusicOptions,
  type PlaySoundOptions,
} from './systems/sound/play.js'
export { sound } from './systems/sound/sound.js'
export type { Sound, SoundOptions } from './components/sound/types.js'
export { SoundLoop, Volume } from './components/sound/state.js'

// Tile maps
export { tiledMap, type TiledMapOptions } from './components/tilemaps/tiled/tiled-map.js'
export { tilemaps } from './systems/tilemaps/tilemaps.js'
export {
  cellAt,
  cellCenter,
  flipsAt,
  findLayer,
  setTile,
  tileAt,
  type Flips,
} from './systems/tilemaps/cells.js'
export { MapLayer, Tilemap } from './components/tilemaps/map-layer.js'
export { tilemap, type TilemapOptions } from './components/tilemaps/tilemap.js'
export type {
  Tile,
  TiledLayer,
  TiledMap,
  TiledMapData,
  TiledObject,
  TiledProperties,
  TiledProperty,
  TiledText,
  Tileset,
} from './components/tilemaps/tiles/types.js'

// Particles
export { particles } from './systems/particles/particles.js'
export { burst, type BurstOptions } from './components/particles/burst.js'
export { Emitter } from './components/particles/emitter.js'
export { particleStyle, type ParticleRange, type ParticleStyle } from './components/particles/style.js'

// Screen effects
export { screenEffects } from './systems/screen-effects/screen-effects.js'
export { flash, type FlashOptions } from './components/screen-effects/flash.js'
export {
  ScreenEffect,
  screenEffect,
  type ScreenEffectOptions,
} from './components/screen-effects/screen-effect.js'
export { shader, type ShaderOptions } from './components/screen-effects/shader.js'

// Physics
export { physics } from './systems/physics/physics.js'
export { physicsOutlines } from './systems/physics/outlines.js'
export { tilePhysics } from './systems/tile-physics/tiles.js'
export {
  collidersIn,
  raycast,
  type ColliderFilter,
  type ColliderFound,
  type RayHit,
} from './systems/physics/queries.js'
export { Body, Gravity } from './components/physics/body.js'
export { Collider, type Contact } from './components/physics/collider.js'
export { TileCollider } from './components/tile-physics/tile-collider.js'

// Maths that gives the same bits in every engine
export { mixColors } from './src/maths/color.js'
export { clamp, lerp, type Direction, type Point, type Rect } from './src/maths/geometry.js'
export { exp, log, pow } from './src/maths/powers.js'
export { acos, asin, atan2, cos, hypot, sin, tan } from './src/maths/trigonometry.js'
