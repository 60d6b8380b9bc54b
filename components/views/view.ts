import { component, NO_ENTITY, ScreenFixed, type Component, type Entity } from '../../core.js'
import { Arranged, drawable, Hiding, rawWorld, Viewing } from '../../src/extend/index.js'
import type { ViewFields } from './fields.js'
import { IsView, ViewFinder } from './finder.js'
import { CameraLayers, hidesLayer } from './main-view.js'
import { viewPasses } from './passes.js'

/** A further camera on its world, shown in a rectangle that is centred on its entity. */
export const View: Component<ViewFields> = /* @__PURE__ */ drawable(
  /* @__PURE__ */ component<ViewFields>(
    'View',
    {
      width: 160,
      height: 160,
      x: 0,
      y: 0,
      follow: NO_ENTITY,
      bounds: null,
      zoom: 1,
      rotation: 0,
      layers: null,
      background: null,
      backgroundAlpha: 1,
      lit: true,
    },
    {
      prefix: '@',
      requires: [ScreenFixed],
      colors: ['background'],
      traits: [
        /* @__PURE__ */ Arranged(CameraLayers),
        /* @__PURE__ */ Viewing((world, point) => world.cached(ViewFinder).at(point)),
        /* @__PURE__ */ Hiding(hidesLayer),
        /* @__PURE__ */ IsView(true),
      ],
    },
  ),
  {
    order: -40,
    paint(brush, { width, height, background, backgroundAlpha }, world) {
      const own = background ?? world.stage.background
      brush.color(typeof own === 'number' ? own : rawWorld(world).game.settings.background, backgroundAlpha)
      brush.box({ x: -width / 2, y: -height / 2, width, height })
    },
    passes: (world, row, base) =>
      viewPasses(world, row, base, world.get(world.table.ids[row] as Entity, View)),
    shape: ({ width, height }) => ({ width, height }),
  },
)
