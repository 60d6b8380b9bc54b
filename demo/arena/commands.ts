// The buttons that lead from one scene to another. The match ends in `results`, whose rematch needs the match, so the scenes
// know only this component, and game.ts gives it the handler.
import { component } from 'kata2d'
import type { World } from 'kata2d'

export const Commands = component('Commands', {
  obey: null as ((world: World, command: string) => void) | null,
})

export const onCommand = (world: World, command: string): void =>
  world.shared(Commands).obey?.(world, command)
