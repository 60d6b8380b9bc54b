// Makes one pass of skeletons and the short runs of quads between them, so that WebGL2 can draw them in one call.
import { areaOf, type Pass } from '../../../src/extend/index.js'
import type { Lineup } from './gl-batch.js'
import { GlSkeletons } from './gl-skeletons.js'
import { SkeletonDrawer } from './skeleton-drawer.js'

/** Joined quads are copied in each tick, so a longer run is better off in a pass of its own. */
const MAX_JOINED_QUADS = 256

/** Whether a pass is a short run of quads that a skeleton's pass would draw just the same. */
function canJoin({ quads, from, to, drawer, variant }: Pass): boolean {
  if (drawer || variant || to - from > MAX_JOINED_QUADS) return false
  const { pictures, pictureOf, blendOf } = quads
  for (let quad = from; quad < to; quad++) {
    const picture = pictureOf[quad]
    // One that multiplies or screens takes a call anyway, and lights look for normal maps only in passes of quads.
    if (picture >= 0 && (blendOf[picture] || 'normalMap' in pictures[picture])) return false
  }
  return true
}

function passOf(parts: readonly Pass[]): Pass {
  const lineup: Lineup[number][] = []
  for (const part of parts) {
    if (part.drawer instanceof SkeletonDrawer) for (const puppet of part.drawer.puppets) lineup.push(puppet)
    else lineup.push(part)
  }
  return {
    ...parts[0],
    drawer: {
      drawGl: (painter, pass, viewport) => painter.kept(GlSkeletons).draw(lineup, pass, viewport),
      draw2d: (painter, _, viewport) => painter.draw(parts, viewport),
      bounds: (painter, _, viewport) => areaOf(parts, painter, viewport),
    },
  }
}

/** The passes all have the same clip. Each that it joins starts and ends with a skeleton. */
export function joined(passes: readonly Pass[]): Pass[] {
  const result: Pass[] = []
  for (let first = 0, last = 0; first < passes.length; first = ++last) {
    const { drawer, quads, current } = passes[first]
    if (drawer instanceof SkeletonDrawer) {
      for (let index = first + 1; index < passes.length; index++) {
        const pass = passes[index]
        if (pass.quads !== quads || pass.current !== current) break
        if (pass.drawer instanceof SkeletonDrawer) last = index
        else if (!canJoin(pass)) break
      }
    }
    result.push(last > first ? passOf(passes.slice(first, last + 1)) : passes[first])
  }
  return result
}
