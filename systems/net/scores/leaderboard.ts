import { Volume } from '../../../components/sound/state.js'
import { checkComponent, type Component } from '../../../src/ecs/component.js'
import { checkOptions, checkPositive, fail } from '../../../src/errors.js'
import type { Runtime } from '../../../src/kernel/runtime.js'
import { feature } from '../../../src/world/feature.js'
import { checkScene } from '../../../src/world/scene.js'
import { Bindings } from '../../actions/action-map.js'
import { sourcesOf } from '../build.js'
import { takeAnswer } from './errands.js'
import type { RunOpening } from './protocol.js'
import { BOARD_PREFIX, boardNamed, type Leaderboard, type LeaderboardOptions } from './rules.js'
import { heldRun, runStageFor } from './stage.js'
import { Board, Errands, Run, scoresService } from './state.js'

/** What all of a game's leaderboards share. */
const scores = /* @__PURE__ */ feature('scores', {
  local: true,
  // Its code sends any run that an earlier visit could not.
  services: [scoresService],
  definitions: [Board, Errands, Run, { heldRun }],
  prefix: '@',
  onInput(game, event) {
    if (event.type === 'answer') takeAnswer(game as Runtime, event)
    else if (event.type === 'news' && event.service === scoresService.name)
      open(game as Runtime, event.data as RunOpening)
  },
  // No answer will come to what an earlier page asked.
  onResume(game, before) {
    Object.assign(game.rawShared(Errands), before(Errands))
    const board = game.rawShared(Board)
    board.loading = false
    if (board.status === 'playing' || board.status === 'sending') {
      const reason =
        board.status === 'playing'
          ? 'The run was interrupted.'
          : 'The game closed before the server had answered. The score is being sent again.'
      Object.assign(board, { status: 'failed', reason })
    } else if (board.status === 'starting' || board.status === 'watching') board.status = 'idle'
  },
})

/** Makes a game that has yet to begin into a run. */
function open(runtime: Runtime, { board, ticket, carried }: RunOpening): void {
  const { rules } = boardNamed(runtime.features, board) ?? fail(`This game has no leaderboard '${board}'.`)
  Object.assign(runtime.rawShared(Run), { board, ticket })
  for (const each of rules.carry)
    Object.assign(runtime.rawShared(each as never), (each as Component<object>)(carried[each.name]).values)
  runtime.changes = [{ type: 'go', scene: rules.scene }]
}

/** Defines a board whose scores the server gets by replaying each run. List it in `game({ use })`, and play it with `startRun`. */
/* @__NO_SIDE_EFFECTS__ */
export function leaderboard(name: string, options: LeaderboardOptions): Leaderboard {
  if (typeof name !== 'string' || !/^[\w-]{1,40}$/.test(name))
    fail(
      `A leaderboard needs a name first, of up to 40 letters, digits and dashes: leaderboard('daily', { scene }).`,
    )
  const owner = `Leaderboard '${name}'`
  checkOptions(owner, options, 'scene after daily order carry maxMinutes version sources server')
  const {
    scene,
    after,
    server,
    daily = false,
    order = 'highest',
    carry = [],
    maxMinutes = 30,
    version = 1,
  } = options
  checkScene(`${owner}: scene`, scene)
  if (after) checkScene(`${owner}: after`, after)
  if (order !== 'highest' && order !== 'lowest')
    fail(`${owner} takes an order of 'highest' or 'lowest', not '${order}'.`)
  checkPositive(`${owner}: maxMinutes`, maxMinutes)
  carry.forEach(checkComponent)

  const rules = Object.freeze({
    name,
    scene,
    after,
    server,
    daily,
    order,
    maxMinutes,
    version,
    sources: sourcesOf(options),
    carry: [...new Set([Volume, Bindings, ...carry])],
  })
  const [stage, definitions] = runStageFor(rules)
  const self = feature(BOARD_PREFIX + name, {
    local: true,
    uses: [scores],
    definitions: [stage, after ?? [], definitions].flat(),
  })
  return Object.freeze({ ...self, rules, stage })
}
