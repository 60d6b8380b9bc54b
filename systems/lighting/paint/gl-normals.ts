import { hasNormalMap } from '../../../components/lighting/normal-map.js'
import type { Rect } from '../../../core.js'
import {
  areaOf,
  GlLab,
  sharedArea,
  uploadTexture,
  viewportOn,
  type GlImage,
  type GlPainter,
  type Kept,
  type Pass,
  type PixelStep,
  type QuadVariant,
  type Uploaded,
  type Viewport,
} from '../../../src/extend/index.js'
import { Bakery } from './baked-normals.js'

/** Turns each normal as its image is turned on the screen. A packer turns a frame's pixels, but not their normals. */
export const NORMALS: QuadVariant = {
  finish: `
  vec2 normal = result.rg - result.b * (128. / 255.);
  if (fract(style.y + .1) > .2) normal = vec2(-normal.y, normal.x);
  vec2 room = sizes[max(int(style.x + .5), 0)].xy, turned = vec2(dot(dx * room, normal), -dot(dy * room, normal));
  turned *= length(normal) / max(length(turned), 1e-12);
  result.rgb = substituted && style.y < .5 ? vec3(turned + result.a * (128. / 255.), result.a) : vec3(0);`,
  substitute: (painter, texture) =>
    hasNormalMap(texture) ? painter.kept(GlNormals).bakery.of(texture) : undefined,
}

const SILHOUETTE: PixelStep = { glsl: 'vec4 run_(vec2 at) { return vec4(0, 0, 0, first_(at).a); }' }

/** Draws normal buffers in WebGL2. */
export class GlNormals implements Kept {
  readonly bakery: Bakery<Uploaded>
  readonly #painter: GlPainter

  constructor(painter: GlPainter) {
    const { gl } = (this.#painter = painter)
    this.bakery = new Bakery<Uploaded>(
      painter,
      (normals, { url, width, height, smooth }) => uploadTexture(gl, { url, width, height, smooth }, normals),
      ({ texture }) => gl.deleteTexture(texture),
    )
  }

  sweep(): void {
    this.bakery.sweep()
  }

  /** The passes have `NORMALS` as their variant. */
  draw(passes: readonly Pass[], area: Rect, viewport: Viewport): GlImage {
    const painter = this.#painter
    return painter.kept(GlLab).paint(area, viewport, (surface) => {
      const inner = viewportOn(surface, { x: 0, y: 0 }, area, viewport)
      for (const pass of passes) {
        if (pass.drawer) this.#flatten(pass, inner)
        else painter.draw([pass], inner)
      }
    })
  }

  #flatten(pass: Pass, viewport: Viewport): void {
    const lab = this.#painter.kept(GlLab)
    const area = sharedArea(areaOf([pass], this.#painter, viewport), viewport.clip)
    if (area.width)
      lab.session(() =>
        lab.cover(SILHOUETTE, {}, [lab.capture([pass], area, viewport)], area, area, viewport),
      )
  }
}
