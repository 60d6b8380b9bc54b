// The scene that a run is played or watched inside.
import { button } from '../../../components/button.js'
import { ScreenFixed } from '../../../components/screen-fixed.js'
import { Theme } from '../../../components/theme.js'
import { inner, type Runtime } from '../../../src/kernel/runtime.js'
import type { Game } from '../../../src/kernel/simulation.js'
import { resource } from '../../../src/world/resource.js'
import { scene } from '../../../src/world/scene.js'
import { system } from '../../../src/world/system.js'
import type { Scene, World } from '../../../src/world/types.js'
import { withGuests } from '../guests.js'
import { send } from './errands.js'
import { MAX_RUN_LENGTH } from './protocol.js'
import { boardNamed, type LeaderboardRules } from './rules.js'
import { PlayedRun, WatchedRun, type InnerGame } from './run.js'
import { Board, Errands, Run } from './state.js'

/** A saved state has no run in it, since one that was resumed could not be trusted. */
export const heldRun = /* @__PURE__ */ resource({
  create: (): { game?: InnerGame } => ({}),
  serialize: () => null,
  snapshot: ({ game }) => game?.copy(),
  restore(holder, copy: (() => InnerGame) | undefined) {
    holder.game = copy?.()
  },
  hash: ({ game }) => game?.simulation.hash(),
  dispose: ({ game }) => game?.dispose(),
})

/** Returns it with what a saved state may have to name. */
export function runStageFor(rules: LeaderboardRules): [stage: Scene, definitions: object] {
  const leave = (world: World) => {
    const { runtime } = inner(world)
    const shown = runtime.rawShared(Board)
    if (shown.status === 'playing' || shown.status === 'watching') shown.status = 'idle'
    world.go(rules.after ?? (runtime.settings as Game).start)
  }
  const play = system('play-run', (world) => {
    const { runtime } = inner(world)
    const { game } = world.resource(heldRun)
    if (runtime.changes.some(({ type }) => type === 'go')) return
    if (
      !game ||
      (game instanceof WatchedRun && world.input.pressed.some((code) => code === 'Escape' || code === 'PadB'))
    )
      return leave(world)
    if (!game.step()) return
    if (game instanceof PlayedRun) submit(runtime, rules, game)
    leave(world)
  })
  const stage = scene(rules.name, {
    assets: rules.scene.assets,
    loading: rules.scene.loading,
    systems: [play],
    setup(world) {
      const { runtime, resources } = inner(world)
      const errands = runtime.rawShared(Errands)
      const { ticket, recording } = errands
      const gameNow = () => (resources.get(heldRun) as { game?: InnerGame } | undefined)?.game
      Object.assign(errands, { ticket: null, recording: '' })
      if (ticket) world.resource(heldRun).game = new PlayedRun(runtime, rules, ticket)
      else if (recording) {
        world.resource(heldRun).game = new WatchedRun(runtime, recording)
        const { surface: color, text: textColor } = world.shared(Theme)
        const close = button({ text: 'Close', y: -44, color, textColor, onClick: leave })
        world.spawn(ScreenFixed({ anchor: 'bottom' }), close)
      }
      inner(world).guest = {
        worlds: withGuests(runtime, () => gameNow()?.simulation.worlds ?? []),
        game: () => (ticket && runtime.allows(inner(world), 'input') ? gameNow()?.simulation : undefined),
        arrived: () => gameNow()?.deliver(),
        picture(own) {
          const list = gameNow()?.simulation.drawList
          return list ? { ...list, passes: [...list.passes, ...own.passes] } : own
        },
      }
    },
  })
  return [stage, { [`${rules.name}.leave`]: leave }]
}

function submit(runtime: Runtime, rules: LeaderboardRules, game: PlayedRun): void {
  const { end, score, ticket } = game.runtime.rawShared(Run)
  if (end !== 'scored') return
  const recording = JSON.stringify(game.simulation.recording())
  const fits = recording.length <= MAX_RUN_LENGTH
  Object.assign(runtime.rawShared(Board), {
    status: fits ? 'sending' : 'failed',
    reason: fits ? '' : 'The run is too long to send.',
    score,
    rank: 0,
  })
  if (fits) send(runtime, boardNamed(runtime.features, rules.name)!, { type: 'submit', ticket, recording })
}
