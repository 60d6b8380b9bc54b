// Host code that both hosts share: it reads from a game's state what should be sounding.
import { MAX_LOOPS } from '../../components/sound/limits.js'
import { Music, SoundLoop } from '../../components/sound/state.js'
import { inRange, type Tone } from '../../components/sound/tone.js'
import type { SoundFile } from '../../components/sound/types.js'
import type { World } from '../../core.js'
import { rawWorld } from '../../src/extend/index.js'
import { checkSound } from './check.js'

/** The music, or an entity's loop. */
export interface Track {
  /** The same for as long as it should carry on without starting again. */
  readonly key: string
  readonly kind: 'music' | 'loop'
  readonly channel: 'music' | 'effects'
  readonly sound: SoundFile
  readonly tone: Tone
  readonly loop: boolean
  readonly fadeMs: number
  readonly startMs?: number
}

export function tracksOf(worlds: readonly World[]): Track[] {
  const loops: Track[] = []
  for (const world of worlds) addLoops(world, loops)
  if (!loops.length) return musicOf(worlds[0])
  const heard = loops.length > MAX_LOOPS ? loops.toSorted((a, b) => b.tone.volume - a.tone.volume) : loops
  return [...musicOf(worlds[0]), ...heard.slice(0, MAX_LOOPS)]
}

function musicOf(world: World): Track[] {
  const music = world.shared(Music)
  const { sound, starts, loop, fadeMs, startMs } = music
  // The scene that listed it may have released it.
  if (!sound || !rawWorld(world).game.isLoaded(sound)) return []
  return [
    {
      key: `music ${starts}`,
      kind: 'music',
      channel: 'music',
      sound: sound as SoundFile,
      tone: inRange(music),
      loop,
      fadeMs,
      startMs,
    },
  ]
}

function addLoops(world: World, tracks: Track[]): void {
  const { table, ticking } = rawWorld(world)
  // A query would give the component columns in a world that has no use for them.
  if (!table.stores.has(SoundLoop) || !ticking) return
  world.each([SoundLoop], (own, entity) => {
    const { sound, channel, fadeMs } = own
    if (!sound) return
    checkSound('SoundLoop', world, sound)
    tracks.push({
      // A match counts its own entities.
      key: `${world.scene.name} ${entity}`,
      kind: 'loop',
      channel,
      sound: sound as SoundFile,
      tone: inRange(own),
      loop: true,
      fadeMs,
    })
  })
}
