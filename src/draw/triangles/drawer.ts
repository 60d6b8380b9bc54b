import { multiply } from '../../maths/geometry.js'
import { clipTo } from '../clip-to.js'
import type { Drawer, Rendering } from '../draw-list.js'
import { Extent } from '../lab/areas.js'
import { poseOf } from '../pose.js'
import { Shot } from '../shot.js'
import { GlTriangles } from './gl-triangles.js'
import type { Track } from './track.js'
import type { Triangles } from './types.js'

/** The `drawerOf` of all `Triangles`. WebGL2 draws neighbours in one call, unless their textures or blends differ. */
export function drawTriangles(geometries: readonly Triangles[], rendering: Rendering): Drawer {
  const befores = geometries.slice()
  const tracks: (Track | undefined)[] = []
  for (let index = 0; index < geometries.length; index++) {
    const geometry = geometries[index]
    if (geometry.key) befores[index] = rendering.glide(geometry.key, geometry)
    if (!geometry.trackIn) continue
    while (tracks.length < index) tracks.push(undefined)
    tracks.push(geometry.trackIn(rendering))
  }
  const lineup = { geometries, befores, tracks }
  const [{ blend }] = geometries
  return {
    blend:
      blend !== 'normal' && blend && geometries.every((each) => each.blend === blend) ? blend : undefined,
    drawGl: (painter, pass, viewport) => painter.kept(GlTriangles).draw(lineup, pass, viewport),
    draw2d(painter, pass, viewport) {
      const shot = new Shot().of(pass, painter.moment, viewport)
      clipTo(painter.context, shot)
      geometries.forEach((geometry, index) => {
        const matrix = multiply(shot, poseOf(pass.quads, geometry.row, shot.blend))
        painter.context.save()
        geometry.draw2d(painter, matrix, shot, befores[index], tracks[index])
        painter.context.restore()
      })
    },
    bounds({ moment }, pass, viewport) {
      const shot = new Shot().of(pass, moment, viewport)
      const extent = new Extent()
      geometries.forEach((geometry, index) => {
        const matrix = multiply(shot, poseOf(pass.quads, geometry.row, shot.blend))
        extent.add(tracks[index]?.bounds() ?? geometry.bounds!(), matrix)
        if (befores[index] !== geometry) extent.add(befores[index].bounds!(), matrix)
      })
      return extent.pixels
    },
  }
}
