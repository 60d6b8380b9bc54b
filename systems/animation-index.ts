import { AnimationFrames } from '../components/animation-frames.js'
import { BUTTON_STATES, ButtonState } from '../components/button-state.js'
import { Sprite } from '../components/sprite.js'
import { clipOf, type Clip } from '../src/assets/frames.js'
import type { Entity } from '../src/ecs/entity.js'
import { fail } from '../src/errors.js'
import { MAX_FRAMES } from '../src/limits.js'
import { inner, type SceneWorld } from '../src/world/scene-world.js'
import { system } from '../src/world/system.js'
import { SpriteFrames } from './space/sprite-frames.js'

/** Advances every animation by a tick, and sets `Sprite.frame` from it or from the entity's `ButtonState`. */
export const animationIndexSystem = /* @__PURE__ */ system('animation-index', (world) =>
  animate(inner(world), 1),
)

/** With 0 ticks it only picks frames, which a scene that is drawn but not ticked still needs. */
export function animate(world: SceneWorld, ticks: number): void {
  const { table } = world
  const { kinds } = table
  const sheets = world.cached(SpriteFrames)
  const sprites = table.store(Sprite)
  const buttons = table.store(ButtonState)
  const { sheet, frame } = sprites.columns
  const columns = table.store(AnimationFrames).columns
  const { frames, clip, ticksPerFrame, durationsTicks, speed, paused, index, finished } = columns
  const { elapsedTicks, returning, shownIndex, shownClip } = columns
  const rows = table.rows(table.registry.matching([AnimationFrames, Sprite]))
  const ended: number[] = []
  // Neighbouring rows tend to play the same thing, so what was worked out for one row serves the next.
  let resolved = 0
  let named: Clip | undefined
  let list: Clip['frames'] = []
  let durations: readonly number[] = []
  let [count, listed, timed] = [0, 0, 0]

  for (let i = 0; i < rows.length; i++) {
    const row = rows[i]
    if (!sheet[row]) continue
    if (
      !resolved ||
      sheet[row] !== sheet[resolved] ||
      clip[row] !== clip[resolved] ||
      frames[row] !== frames[resolved] ||
      durationsTicks[row] !== durationsTicks[resolved]
    ) {
      // A crowd spawned from a list written inline has a copy each. Sharing one saves memory, and this step.
      if (resolved && shownIndex[row] < 0 && sameItems(frames[row], frames[resolved]))
        frames[row] = frames[resolved]
      const data = sheets.dataOf(sheet[row]!)
      named = clip[row] ? clipOf(sheet[row]!, data, clip[row]) : undefined
      list = named?.frames ?? frames[row]
      durations = named?.durationsTicks ?? durationsTicks[row]
      listed = list.length
      timed = durations.length
      count = listed || data.frames.length
      resolved = row
    }
    let at = index[row] | 0

    if (buttons.has[kinds[row]]) {
      at = BUTTON_STATES.indexOf(buttons.columns.state[row])
      if (at >= count) at = 0
    } else if (at !== shownIndex[row] || clip[row] !== shownClip[row] || at >= count || at < 0) {
      // It is new, or was set by hand. Either way this frame's time starts now.
      if (at === shownIndex[row] && clip[row] !== shownClip[row]) at = -1
      if (at < 0 || (at === 0 && shownIndex[row] < 0)) at = columns.reverse[row] ? count - 1 : 0
      at %= count
      shownClip[row] = clip[row]
      if (shownIndex[row] >= 0) elapsedTicks[row] = 0
      returning[row] = finished[row] = 0
    } else if (ticks && !paused[row] && !finished[row]) {
      const usual = named?.ticksPerFrame ?? ticksPerFrame[row]
      let time = elapsedTicks[row] + speed[row]
      for (let steps = 0; ; steps++) {
        const duration = at < timed ? durations[at] : usual
        // The margin keeps a sum such as ten times 0.1 from falling just short of 1.
        if (time < duration - 1e-9) break
        if (steps > MAX_FRAMES) fail(`Entity ${table.ids[row]} has an animation whose frames take no time.`)
        time -= duration

        const mode = named?.mode ?? columns.mode[row]
        const first = columns.reverse[row] ? count - 1 : 0
        const last = count - 1 - first
        if (mode === 'pingpong') {
          if (at === last || at === first) returning[row] = +(at === last)
          at += Math.sign((returning[row] ? first : last) - at)
        } else if (at !== last) at += first ? -1 : 1
        else if (mode === 'loop') at = first
        else finished[row] = 1
        if ((at === first || finished[row]) && columns.onFinish[row]) ended.push(table.ids[row])
        if (finished[row]) break
      }
      elapsedTicks[row] = time
      if (!(speed[row] >= 0))
        fail(`AnimationFrames.speed cannot be ${speed[row]}. To play backward, set reverse.`)
    }

    index[row] = shownIndex[row] = at
    const key = listed ? list[at] : at
    if (frame[row] !== key) {
      frame[row] = key
      sprites.touchRow(row)
    }
  }

  for (const entity of ended as Entity[]) {
    if (world.has(entity, AnimationFrames))
      world.get(entity, AnimationFrames).onFinish?.(world, entity, undefined)
  }
  // A handler may have started another animation, which must show its first frame in this tick.
  if (ended.length) animate(world, 0)
}

function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index])
}
