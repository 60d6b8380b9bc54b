/** All of `kata2d` but its features. They import this, since `index.ts` imports them. */

// Definitions
export { aseprite, type AsepriteOptions } from './src/assets/aseprite.js'
export type { AsepriteData, AsepriteUserData, UserData } from './src/assets/aseprite-types.js'
export { atlas } from './src/assets/atlas.js'
export { packedFolder, type PackedFiles, type PackedFolder } from './src/assets/packed-folder.js'
export { json } from './src/assets/json.js'
export { asset, binaryAsset, type FileOptions, type Source } from './src/assets/source.js'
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
export { despawn } from './components/despawn.js'
export { scene } from './src/world/scene.js'
export type { Scene, SceneOptions } from './src/world/types.js'
export { system } from './src/world/system.js'
export type { System } from './src/world/types.js'
export { transition, type Transition, type TransitionOptions } from './src/world/transition.js'
export type { Face } from './src/draw/draw-list.js'
export type { Size } from './src/maths/geometry.js'
export { game, type GameOptions } from './systems/game.js'
export type { Sound } from './src/world/sound.js'
export type { Asset } from './src/assets/asset.js'
export type { ClipOptions } from './src/assets/clips.js'
export type { Clip, Frame, PlayMode, Sheet, SheetData, SheetSlice, SliceKey } from './src/assets/frames.js'
export type { AtlasOptions } from './src/assets/packed.js'
export type { Blend } from './src/draw/quads.js'
export type { ShaderOptions } from './src/world/uniforms.js'
export type { Scaling } from './src/draw/viewport.js'
export type { BrowserRequest, FieldStyle } from './src/world/control.js'
export type { Game } from './src/kernel/simulation.js'

// Fonts and text
export { bakedFont, type BakedFontOptions } from './components/text/baked-font.js'
export { bitmapFont, type BitmapFontOptions } from './components/text/bitmap-font.js'
export { imageFont, type GlyphRect, type ImageFontOptions } from './components/text/image-font.js'
export { RichText } from './components/text/rich-text.js'
export type { IconSpan, Span, TextSpan } from './components/text/spans.js'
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
export { anyOf, not, type Filter } from './src/ecs/filter.js'

// Services
export { ask, ServiceRequest, type AskOptions } from './components/services/request.js'
export { service, type Service, type ServiceOptions, type Services } from './src/world/service.js'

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
export { Sprite } from './components/sprite.js'
export { Text } from './components/text/text.js'
export { Transform } from './components/transform.js'
export { Visibility } from './components/visibility.js'
export { Parent } from './src/ecs/family.js'

// The built-in systems, for `player.run`
export { animationIndexSystem } from './systems/animation-index.js'
export { hitTestSystem } from './systems/hit-test.js'
export { inputSystem } from './systems/input.js'
export { renderSystem } from './systems/render/render.js'

// Maths that gives the same bits in every engine
export { easings, type Easing, type EasingName } from './src/maths/easings.js'
export { mixColors } from './src/maths/color.js'
export { clamp, lerp, type Direction, type Point, type Rect } from './src/maths/geometry.js'
export { exp, log, pow } from './src/maths/powers.js'
export { acos, asin, atan2, cos, hypot, sin, tan } from './src/maths/trigonometry.js'
