// A new project is the folder `template`, with one folder of `starters` laid over it.

export interface Starter {
  readonly about: string
  /** Which files of `template/public` it uses. */
  readonly art: readonly string[]
  /** What it needs beside kata2d, at the versions that kata2d itself is tested with. */
  readonly dependencies?: readonly string[]
  /** Laid over the usual ones. */
  readonly scripts?: Readonly<Record<string, string | undefined>>
  readonly ignored?: readonly string[]
}

export const DEFAULT_STARTER = 'basic'

export const STARTERS: Readonly<Record<string, Starter>> = {
  basic: {
    about: 'Catch falling stars: scenes, sprites, sound and a saved best score',
    art: ['boat.svg', 'chime.wav', 'sky.svg', 'star.svg'],
  },
  platformer: {
    about: 'Run, jump and stomp, with arcade physics and a camera that follows',
    art: ['blob.svg', 'chime.wav', 'sky.svg', 'star.svg'],
  },
  'top-down': {
    about: 'A maze from above, with ghosts that find their way to you',
    art: ['blob.svg', 'chime.wav', 'star.svg'],
  },
  physics: {
    about: 'Stack crates from a swinging rope, with rigid bodies and a joint',
    art: ['chime.wav', 'sky.svg', 'star.svg'],
    dependencies: ['@dimforge/rapier2d-deterministic'],
  },
  online: {
    about: 'A match for up to four, with a lobby, bots and its server',
    art: ['blob.svg', 'chime.wav', 'sky.svg', 'star.svg'],
    dependencies: [
      '@colyseus/core',
      '@colyseus/schema',
      '@colyseus/sdk',
      '@colyseus/ws-transport',
      '@electric-sql/pglite',
      'express',
      // The server loads the game through it.
      'vite',
    ],
    // A page on a disk has no server.
    scripts: { start: 'kata2d serve', 'build:single': undefined },
    ignored: ['.kata2d/'],
  },
}
