import { Music } from '../../components/sound/state.js'
import type { RawGame } from '../../src/world/raw-world.js'

export type MusicValues = typeof Music.defaults

/** Has a game play what its guest's `Music` says, if that is other than `before`. Returns what it now says. */
export function passOnMusic(guest: RawGame, game: RawGame, before: MusicValues): MusicValues {
  const music = guest.rawShared(Music)
  if (Object.entries(music).every(([name, value]) => value === before[name as keyof MusicValues]))
    return before
  const own = game.rawShared(Music)
  const carriesOn = music.sound === own.sound && music.loop && own.loop && !music.startMs
  const restarts = music.starts > before.starts && !carriesOn
  Object.assign(own, music, { starts: own.starts + +restarts })
  return { ...music }
}
