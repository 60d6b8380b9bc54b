// Definitions
export { sheet, type FrameRect, type SheetOptions } from './src/assets/sheet.js'
export { component, type Component, type ComponentOptions } from './src/ecs/component.js'
export { feature, type Feature, type FeatureOptions } from './src/world/feature.js'
export { scene, type Scene, type SceneOptions } from './src/world/scene.js'
export { system, type System } from './src/world/system.js'
export { game, type GameOptions } from './systems/game.js'
export type { Asset } from './src/assets/asset.js'
export type { Clip, Sheet } from './src/assets/frames.js'
export type { Game } from './src/simulation.js'

// Worlds
export { NO_ENTITY, type Entity } from './src/ecs/entity.js'
export type { GameInput, Touch } from './src/world/input.js'
export type { Fields, Handler, Part, World } from './src/world/types.js'
export { bounds, contains, overlaps } from './systems/space/bounds.js'
export { toScreen, toWorld } from './systems/space/camera.js'

// Components and bundles
export { Accessible } from './components/accessible.js'
export { AnimationFrames } from './components/animation-frames.js'
export { Box } from './components/box.js'
export { ButtonState } from './components/button-state.js'
export { button, type ButtonOptions } from './components/button.js'
export { Circle } from './components/circle.js'
export { HitArea } from './components/hit-area.js'
export { Layer } from './components/layer.js'
export { Line } from './components/line.js'
export { OnClick, type Click } from './components/on-click.js'
export { ScreenFixed } from './components/screen-fixed.js'
export { Sprite } from './components/sprite.js'
export { Text } from './components/text.js'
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

// Maths that gives the same bits in every engine
export { clamp, lerp, type Point, type Rect } from './src/maths/geometry.js'
export { exp, log, pow } from './src/maths/powers.js'
export { acos, asin, atan2, cos, hypot, sin, tan } from './src/maths/trigonometry.js'
