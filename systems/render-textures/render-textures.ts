import { isRenderTexture, type RenderTexture } from '../../components/render-textures/render-texture.js'
import { drawingOf, Drawings } from '../../components/render-textures/stamps.js'
import { feature } from '../../core.js'
import type {
  Arrange,
  Arranger,
  Pass,
  RawWorld,
  Run,
  Viewpoint,
  WorldRendering,
} from '../../src/extend/index.js'
import { TextureUpdate } from './paint/texture-update.js'

/** Puts a pass before a world's own, which brings its render textures up to date. */
class Updater implements Arranger {
  readonly order = 30
  readonly #world: RawWorld
  #textures: RenderTexture[] = []

  constructor(world: RawWorld) {
    this.#world = world
  }

  begin(): boolean {
    const world = this.#world
    this.#textures = world.scene.assets.filter(isRenderTexture).filter((each) => world.game.isLoaded(each))
    return this.#textures.length > 0
  }

  arrange(runs: readonly Run[], viewpoint: Viewpoint, next: Arrange, rendering: WorldRendering): Pass[] {
    const world = this.#world
    const updates = (viewpoint.entity ? [] : this.#textures).map((each) => ({
      ...rendering.baseOf(rendering.runs[0], viewpoint),
      drawer: new TextureUpdate(world, each, drawingOf(world, each).pages),
    }))
    return [...updates, ...next(runs, viewpoint)]
  }
}

/** Lets a game draw on a `renderTexture`. */
export const renderTextures = /* @__PURE__ */ feature('renderTextures', {
  definitions: [Drawings],
  prefix: '@',
  arrangers: [Updater],
})
