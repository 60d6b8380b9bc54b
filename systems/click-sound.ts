import { ButtonState } from '../components/button-state.js'
import { OnClick } from '../components/on-click.js'
import { Theme } from '../components/theme.js'
import type { Asset } from '../src/assets/asset.js'
import type { Entity } from '../src/ecs/entity.js'
import { fail } from '../src/errors.js'
import type { Runtime, SceneWorld } from '../src/kernel/runtime.js'
import type { Sound } from '../src/world/sound.js'
import type { Scene } from '../src/world/types.js'

function checked(sound: Sound): Sound {
  return typeof sound.click === 'function'
    ? sound
    : fail(`A click's sound is made by sound(url), not '${sound.url ?? sound}'.`)
}

/** Any scene may have a button, so each needs the theme's sound and the features' assets as well as what it lists. */
export function assetsOf(runtime: Runtime, { assets }: Scene<never>): readonly Asset[] {
  const { clickSound } = runtime.shared.raw(Theme)
  const common = runtime.settings.use.flatMap((used) => used.assets ?? [])
  return [...assets, ...common, ...(clickSound ? [checked(clickSound)] : [])]
}

export function playClick(world: SceneWorld, entity: Entity): void {
  const { sound } = world.get(entity, OnClick)
  const { clickSound } = world.shared(Theme)
  if (sound) checked(sound).click(world)
  else if (sound === null && clickSound && world.has(entity, ButtonState)) {
    // A loading screen's buttons come before it does.
    if (world.runtime.library.request([checked(clickSound)]).progress) clickSound.click(world)
  }
}
