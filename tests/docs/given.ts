// What the fragments in the docs take for granted: the rest of some reader's game.
import * as k from 'kata2d'
import type { App } from 'kata2d/browser'
import { rigidBodies } from 'kata2d/rigid'
import { Skeleton, skeleton, skeletons } from 'kata2d/spine'
import { checkDeterminism, monkey, type Player, type Recording } from 'kata2d/testing'

/** Fragments launch this game themselves, so its files must load whatever folder they name. */
const url = (path: string) => `${new URL('.', import.meta.url)}.made/public/${path}`

const nothing = () => {}
const pictures = <const Name extends string>(...names: Name[]) =>
  Object.fromEntries(
    names.map((name) => [name, k.sheet(url('hero.png'), { frameWidth: 32, frameHeight: 32 })]),
  ) as Record<Name, k.Sheet>

const art = pictures('hero', 'hills', 'key', 'door', 'gear', 'puffs', 'ship')
const level = k.tiledMap(url('maps/level.tmx'))

const foxData = skeleton(url('fox.json'))

const Hero = k.component('Hero')
const Progress = k.component('Progress', { level: 1 })
const Velocity = k.component('Velocity', { x: 0, y: 0 })

const back = (world: k.World): void =>
  void world.spawn(k.button({ text: 'Back', x: 240, y: 700, onClick: enter(3) }))

const move = k.system('move', (world) => {
  if (world.input.held.includes('ArrowRight')) world.each([k.Transform, Hero], (at) => (at.x += 2))
})
const play = k.scene('play', {
  systems: [move],
  setup(world) {
    world.spawn(Hero, k.Transform({ x: 40 }))
    back(world)
  },
})
const [victory, shop, gameOver] = ['victory', 'shop', 'gameOver'].map((name) =>
  k.scene(name, { setup: back }),
)
export const menu = k.scene('menu', {
  assets: [...Object.values(art), level],
  setup(world) {
    for (const [index, text] of ['Play', 'Shop', 'Win'].entries())
      world.spawn(k.button({ text, x: 240, y: 200 + index * 100, onClick: enter(index) }))
  },
})
const enter = k.handler(
  'enter',
  (index: number) =>
    (world): void =>
      world.go([play, shop, victory, menu][index]),
)

export const myGame = k.game({
  start: menu,
  width: 480,
  height: 800,
  definitions: [{ art, level }, menu, play, shop, victory, enter, Hero],
  use: [
    k.actions,
    k.camera,
    k.crowds,
    k.dragging,
    k.pathFollowing,
    k.trails,
    k.gestures,
    k.lighting,
    k.particles,
    k.physics,
    rigidBodies,
    k.screenEffects,
    skeletons,
    k.tilemaps,
    k.tilePhysics,
    k.navigation,
    k.transitions,
    k.tweens,
    k.widgets,
    k.resuming('docs'),
  ],
})

const project = k.ldtk('world.ldtk')
const coin = k.sound('coin.wav')
const ringing = k.scene('ringing', {
  assets: [coin],
  setup: (world) =>
    void world.spawn(
      k.button({ text: 'Coin', x: 240, y: 300, onClick: () => k.playSound(world, coin, { pitch: 1.2 }) }),
    ),
})

/** The game that a page's `player` and `world` are in. */
export function gameOf(page: string) {
  const size = { width: 480, height: 800 }
  if (page === 'sound') return k.game({ ...size, start: ringing, use: [k.widgets] })
  if (page === 'levels')
    return k.game({ ...size, start: k.scene('caves', { assets: [project] }), use: [k.tilemaps] })
  if (page === 'spine')
    return k.game({ ...size, start: k.scene('den', { assets: [foxData] }), use: [skeletons] })
  return myGame
}

/** What only a page has. Fragments that use it are compiled and not run. */
const inPage = { app: undefined as unknown as App }

export interface Context {
  readonly player: Player
  /** A run that ends in `victory`. */
  readonly recording: Recording
  readonly test: (name: string, run: () => Promise<void>, timeoutMs?: number) => void
}

function common(context: Context) {
  const { world } = context.player
  return {
    ...context,
    ...inPage,
    ...art,
    world,
    myGame,
    menu,
    play,
    gameOver,
    start: menu,
    move,
    Hero,
    Progress,
    Velocity,
    readFileSync: (_path: string) => JSON.stringify(context.recording),
    writeFileSync: (_path: string, _text: string) => {},
  }
}

const controls = k.actionMap('hero', { left: [], right: [], down: [], jump: [] })
const thing = (world: k.World) => world.spawn(k.Sprite({ sheet: art.hero }))

/** By page, laid over the common ones. */
const PAGES = {
  camera: () => ({ player: k.Sprite({ sheet: art.hero }), transform: k.Transform.defaults }),
  entities: () => ({ isRare: true, blow: move }),
  input: () => ({ whack: nothing }),
  lights: () => ({ level }),
  physics: () => ({
    controls,
    level,
    x: 0,
    y: 0,
    GROUND: 1,
    ENEMY: 4,
    hurt: nothing,
    Patrol: k.component('Patrol', { direction: 1 }),
  }),
  'random-play': () => ({
    Purse: k.component('Purse', { coins: 0 }),
    // The real ones, for fewer ticks.
    monkey: ((game, options) => monkey(game, { ...options, ticks: 200 })) as typeof monkey,
    checkDeterminism: ((game, options) =>
      checkDeterminism(
        game,
        options?.ticks ? { ...options, ticks: 40 } : options,
      )) as typeof checkDeterminism,
  }),
  resume: () => ({ play: k.scene('play', { setup(_world, _params: { level: number }) {} }) }),
  scenes: () => ({ level: k.scene('level', { setup(_world, _params: { number: number }) {} }) }),
  levels: () => ({ map: project, Coin: k.component('Coin', { worth: 0 }) }),
  spine: (world: k.World) => ({
    foxData,
    fox: world.spawn(Skeleton({ data: foxData })),
    kickDust: (_world: k.World, _fox: k.Entity) => {},
  }),
  tilemaps: (world: k.World) => ({
    level,
    map: world.spawn(k.tilemap({ map: level })),
    Coin: k.component('Coin', { worth: 0 }),
    Exit: k.component('Exit'),
  }),
  tweens: (world: k.World) => ({
    coin: thing(world),
    turret: thing(world),
    fire: nothing,
    unlockBoard: nothing,
    findMatches: (_world: k.World): k.Entity[] => [],
    pop: (gem: k.Entity) => k.despawn(gem),
    dropGems: (_world: k.World): k.Step[] => [],
  }),
}

type Own<Page> = Page extends keyof typeof PAGES ? ReturnType<(typeof PAGES)[Page]> : unknown
export type Given<Page> = Omit<ReturnType<typeof common>, keyof Own<Page>> & Own<Page>

export function given(page: string, context: Context): object {
  return { ...common(context), ...PAGES[page as keyof typeof PAGES]?.(context.player.world) }
}
