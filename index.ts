export * from './core.js'

// Optional features
export { hitOutlines } from './systems/hit-outlines.js'

export { gestures } from './systems/gestures/gestures.js'
export type { Gesture, Pan, Pinch, Rotate, Swipe } from './src/world/gestures.js'
export type { Gestures } from './src/world/types.js'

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
export { repeat, together, wait, type Step, type StepCall } from './components/tweens/steps.js'
export { Timeline } from './components/tweens/timeline.js'
export { tween, type TweenOptions } from './components/tweens/tween.js'

// Saves
export { exportSave, saves, type SavesOptions } from './systems/saves/saves.js'
export { SaveImport, SaveStatus, type ImportProblem, type SaveProblem } from './components/saves/status.js'
export type { Migration, SaveData } from './components/saves/format.js'
export type { SaveStorage } from './src/world/host.js'

// Resuming
export { resuming, saveState, type ResumingOptions } from './systems/resume/resuming.js'
export { ResumeStatus } from './components/resume/resume-status.js'
export type { ResumeProblem } from './components/resume/resume-status.js'

// Sound
export {
  playMusic,
  playSound,
  stopMusic,
  type PlayMusicOptions,
  type PlaySoundOptions,
} from './systems/sound/play.js'
export { sound } from './systems/sound/sound.js'
export type { SoundOptions } from './components/sound/types.js'
export { SoundLoop, Volume } from './components/sound/state.js'

// Tile maps
export { tiledMap, type TiledMapOptions } from './components/tilemaps/tiled/tiled-map.js'
export { tiledWorld, type TiledWorldOptions } from './components/tilemaps/tiled/tiled-world.js'
export { ldtk, type LdtkOptions } from './components/tilemaps/ldtk/ldtk.js'
export type {
  Level,
  LevelSet,
  LevelSetData,
  LevelSetOptions,
  Neighbour,
} from './components/tilemaps/levels/types.js'
export { findLevel, findObject, levelData, loadLevel } from './systems/tilemaps/levels.js'
export { tilemaps } from './systems/tilemaps/tilemaps.js'
export {
  cellAt,
  cellCenter,
  flipsAt,
  findLayer,
  layerGrid,
  setTile,
  tileAt,
  type Flips,
} from './systems/tilemaps/cells.js'
export { MapLayer, MapObject, Tilemap } from './components/tilemaps/map-layer.js'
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
export { shader } from './components/screen-effects/shader.js'

// Paths
export { Path } from './components/paths/path.js'
export {
  linearGradient,
  radialGradient,
  type Gradient,
  type GradientStop,
} from './components/paths/gradient.js'
export {
  arcPath,
  circlePath,
  polygonPath,
  polylinePath,
  regularPolygonPath,
  starPath,
  wedgePath,
  type ArcOptions,
} from './components/paths/shapes.js'
export { pathLength, pointOnPath } from './components/paths/measure.js'
export { FollowPath } from './components/paths/follow-path.js'
export { pathFollowing } from './systems/paths/path-following.js'

// Meshes
export { Mesh } from './components/meshes/mesh.js'
export { gridMesh, type MeshVertex } from './components/meshes/vertices.js'
export { Rope } from './components/meshes/rope.js'
export { Trail } from './components/meshes/trail.js'
export { trails } from './systems/meshes/trails.js'

// Masks and materials
export { Mask } from './components/layers/mask.js'
export { material, type MaterialOptions } from './components/layers/material.js'
export { Blur, Dissolve, DropShadow, Glow, Outline, PaletteSwap } from './components/layers/materials.js'

// Render textures and views
export { renderTextures } from './systems/render-textures/render-textures.js'
export {
  clearTexture,
  coverage,
  drawTo,
  type DrawTarget,
  type DrawToOptions,
} from './components/render-textures/draw-to.js'
export {
  renderTexture,
  type RenderTexture,
  type RenderTextureOptions,
} from './components/render-textures/render-texture.js'
export type { ViewFields } from './components/views/fields.js'
export { MainView } from './components/views/main-view.js'
export { View } from './components/views/view.js'

// Lights
export { lighting } from './systems/lighting/lighting.js'
export { Ambient, Light, Unlit } from './components/lighting/light.js'
export { Occluder } from './components/lighting/occluder.js'
export { withNormalMap, type NormalMapOptions } from './components/lighting/normal-map.js'

// Physics
export { physics } from './systems/physics/physics.js'
export { physicsOutlines } from './systems/physics/outlines.js'
export { tilePhysics } from './systems/tile-physics/tiles.js'
export { crowds } from './systems/physics/crowds/crowds.js'
export { raycast, shapeCast, type RayHit } from './systems/physics/queries/casts.js'
export { collidersIn } from './systems/physics/queries/colliders-in.js'
export { nearest, type Nearest, type NearestOptions } from './systems/physics/queries/nearest.js'
export type { ColliderFilter, ColliderFound, QueryShape } from './systems/physics/queries/search.js'
export { CrowdMember, type Steering } from './components/physics/crowd-member.js'
export { Body, Gravity } from './components/physics/body.js'
export { Collider, type Contact } from './components/physics/collider.js'
export { TileCollider } from './components/tile-physics/tile-collider.js'

// Navigation
export { navigation } from './systems/navigation/navigation.js'
export { NavGrid, navGrid, type NavGridOptions } from './components/navigation/nav-grid.js'
export { tileNavGrid, type TileNavGridOptions } from './systems/navigation/tile-nav-grid.js'
export { watchTiles } from './systems/tilemaps/watch-tiles.js'
export {
  costAt,
  isBlocked,
  isInGrid,
  navCellAt,
  navCellCenter,
  setBlocked,
  setCost,
} from './systems/navigation/cells.js'
export {
  canReach,
  findPath,
  hasLineOfSight,
  smoothPath,
  wouldCutRoute,
  type GridPath,
} from './systems/navigation/paths.js'
export { FlowField, readFlow, type FlowReader } from './systems/navigation/flow-field.js'
export { NavAgent } from './components/navigation/nav-agent.js'
export { routeOf, walkTo } from './systems/navigation/agents.js'

// Rewinding
export { rewinding } from './systems/rewind/rewinding.js'
export {
  historyOf,
  keepHistory,
  markMoment,
  playOn,
  scrubTo,
  skipMoment,
  type HistoryMark,
  type HistoryOptions,
  type WorldHistory,
} from './systems/rewind/history.js'
