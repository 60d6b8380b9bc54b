// Features
export { feature, type Feature, type FeatureOptions } from '../world/feature.js'
export {
  rawWorld,
  startingValues,
  type Raw,
  type RawGame,
  type RawWorld,
  type SeatActions,
} from '../world/raw-world.js'
export { followsEngine1 } from '../world/rules.js'
export type { GameInput, NewsInput } from '../world/input.js'
export { Camera } from '../world/display.js'

// Services
export { service, type Service, type ServiceHost, type ServiceOptions } from '../world/service.js'
export { readItem, type Host } from '../world/host.js'
export type { Page, PageAudio } from './page.js'
export type { HeldFile } from '../assets/loader.js'
export { setAttributes } from './elements.js'

// Resources
export { resource, type Resource, type ResourceOptions } from '../world/resource.js'

// One world's snapshots
export {
  hashWorld,
  restoreWorld,
  snapshotWorld,
  type WorldParts,
  type WorldSnapshot,
  type WorldSnapshotOptions,
} from '../kernel/world-snapshot.js'

// Change cursors
export { changes, type Changed } from '../world/changes.js'
export { ChangeCursor, type ChangeCursorOptions } from '../ecs/change-cursor.js'
export { RowLog } from '../ecs/row-log.js'
export { bitOf, BLOCK_SHIFT, EVERY_FIELD, type Marks } from '../ecs/store.js'
export { POSITION } from '../../components/transform.js'

// Drawables
export { drawable } from '../../components/drawable.js'
export type { Drawing, FeatureDrawing, Footprint, PaintRow } from '../world/drawable.js'
export { Brush } from '../draw/brush.js'
export { BLEND_FLAGS, Quads, SIXTHS_SHIFT, TRANSPOSED } from '../draw/quads.js'
export { blendOfQuad, copyQuads, imageQuadOf, type ImageQuad } from '../draw/read-quads.js'
export { poseOf } from '../draw/pose.js'
export { padded, posedPasses, POSE_ROW, sightOf } from '../draw/sight.js'
export { PerViewpoint } from '../world/per-viewpoint.js'
export { SpriteFrames } from '../../components/sprite.js'
export { Placement } from '../../systems/space/placement.js'
export { Shape } from '../../systems/space/shape.js'
export { Drawn } from '../world/drawable.js'
export { sketchPasses } from '../../systems/render/sketch.js'

// Triangles
export { fillPolygon, fillTriangles } from '../draw/triangles/flat.js'
export type { Triangles } from '../draw/triangles/types.js'
export type { Track } from '../draw/triangles/track.js'
export { drawTriangles } from '../draw/triangles/drawer.js'
export { rasterize } from '../draw/triangles/rasterize.js'
export { SoftLayer, type SoftCorner, type SoftShader } from '../draw/triangles/soft-layer.js'
export { addTexelColor, type Texels } from '../draw/triangles/frame-sampler.js'
export { doubleArea } from '../draw/triangles/half-edges.js'
export { patchOf, patchWithin, writePatch, type Patch, type PatchValues } from '../draw/triangles/patch.js'
export {
  MAX_STOPS,
  MEASURED,
  oppositeTurn,
  packColor,
  packTurn,
  RIBBON,
  TILED,
  TriangleWriter,
  VERTEX_WORDS,
  type ColorStop,
  type Skin,
} from '../draw/triangles/writer.js'
export { keptGeometry, type GeometryOwner } from '../world/kept-geometry.js'

// Arranging a world's passes
export {
  Accompanied,
  Arranged,
  Hiding,
  Viewing,
  type Arrange,
  type Arranger,
  type BasePass,
  type Run,
  type Viewpoint,
  type WorldRendering,
} from '../world/arranging.js'
export { lensMatrix, type Lens } from '../draw/lens.js'

// Drawing in the back ends
export type {
  CanvasPainter,
  Drawer,
  Geometry,
  GlPainter,
  Kept,
  Painter,
  Pass,
  QuadVariant,
  Rendering,
  Uploaded,
} from '../draw/draw-list.js'
export type { Viewport } from '../draw/viewport.js'
export { Shot } from '../draw/shot.js'
export { clipTo } from '../draw/clip-to.js'
export { linkProgram } from '../draw/gl/link-program.js'
export { POSE_GLSL } from '../draw/gl/pose-shader.js'
export { createTexture, uploadTexture } from '../draw/gl/textures.js'
export { withBlend } from '../draw/gl/blending.js'
export { MixedBatch } from '../draw/mixed/mixed-batch.js'
export type { MixedShader } from '../draw/mixed/programs.js'

// Changing pictures, in both back ends
export { labDrawer } from '../draw/lab/lab-drawer.js'
export type { Lab, LabImage, PixelStep, Rgba, Sampler, Uniforms } from '../draw/lab/types.js'
export { GlLab, type GlImage } from '../draw/lab/gl-lab.js'
export { CanvasLab, samplerOf, type Bitmap } from '../draw/lab/canvas-lab.js'
export { areaOf, Areas, clipOf, Extent, sharedArea, viewportOn } from '../draw/lab/areas.js'
export { blurred, halfSize } from '../draw/lab/blur.js'
export { channelsOf, checkShader, glidingUniforms } from '../world/uniforms.js'

// What is solid
export {
  Gridded,
  Solid,
  SolidTiles,
  OwnSolver,
  type TileGrid,
  type TileSolid,
  type TileSolids,
} from '../world/solids.js'

// Assets
export { baseName, binaryAsset, defineAsset, decodeText } from '../assets/source.js'
export type { Files, Texture } from '../assets/asset.js'
export { Datum, parseJson } from '../assets/datum.js'
export { parseXml, XmlTag } from '../assets/xml.js'
export { loadGdxAtlas } from '../assets/gdx.js'
export { parseGdxAtlas, type GdxPage, type GdxRegion } from '../assets/gdx-parser.js'
export { loadPicture, type PictureOptions } from '../assets/picture.js'
export { shortUrl } from '../assets/load-error.js'
export { silentUntilAwaited, allInOrder } from '../assets/in-order.js'
export { MAX_IMAGE_SIZE } from '../limits.js'

// Tables and components
export type { Table } from '../ecs/table.js'
export type { Store } from '../ecs/store.js'
export { checkedWrite, checkComponent, checkedValue, fieldOf, traitOf, type Field } from '../ecs/component.js'
export type { Matches } from '../ecs/kinds.js'
export { trait, type Trait, type TraitValue } from '../ecs/trait.js'
export { CheckedOnAttach } from '../world/raw-world.js'
export { singletonOf, type Scope } from '../ecs/singletons.js'
export { DEFINITION, freeze } from '../ecs/freeze.js'
export { grown, roomFor } from '../ecs/arrays.js'

// Guiding
export { Guiding, type Guide } from '../world/guiding.js'

// Controls
export { activate } from '../../systems/pressing.js'
export { restyleButtons } from '../../systems/restyle-buttons.js'
export { claimListener, releaseListener } from '../../systems/claim-listener.js'
export type { Control } from '../world/control.js'
export { AXES, axisEvents } from '../world/axes.js'
export { isKeyCode, isPadCode } from '../world/key-codes.js'
export { bolded, parseFont } from '../text/font.js'
export { approachShare } from '../world/approach.js'

// Errors
export {
  checkOptions,
  checkPositive,
  checkSynchronous,
  didYouMean,
  fail,
  isColor,
  listOf,
} from '../errors.js'

// Maths
export {
  apply,
  inverse,
  multiply,
  smoothstep,
  boundsOf,
  centerOf,
  cornersOf,
  unapply,
  type Matrix,
} from '../maths/geometry.js'
export { convexParts } from '../maths/convex.js'
export { cssColor } from '../maths/color.js'
export { nextRandom, seedRandom } from '../maths/random.js'
export { TAU } from '../maths/trigonometry.js'
