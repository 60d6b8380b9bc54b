// What is measured. A contender is a file of this folder and the options that its page is given.
const COUNT = 50_000
/** Excalibur and KAPLAY take seconds a frame at the full count. */
const FEW = 2000

const contender = (entry, options) => ({ entry, options: { count: COUNT, ...options } })
const sprites = (options) => contender('kata2d/sprites', options)

/**
 * Both sides get the same options, and a `variant` picks one of the peer's ways to do the work. In `how`, `steps` is
 * the length of a burst, and `perUnit` is the number of steps in a reported time.
 */
const row = (name, [ours, peer, variant], options, how) => ({
  name,
  ours: contender(`kata2d/${ours}`, options),
  peer: contender(peer, { ...options, ...variant }),
  steps: 6,
  ...how,
})

const PIXI = ['sprites', 'pixi/sprites']
const PARTICLES = ['sprites', 'pixi/particles']
/** KAPLAY trims a tenth of a pixel from each side of a frame, and stretches the rest. */
const STRETCHED = { tolerance: 0.05 }
/** Phaser's light falls off by another curve, which its radius and intensity can only bring close to ours. */
const OTHER_FALLOFF = { tolerance: 0.035 }
const IMMEDIATE = { immediate: true }
/** At two frames to a tick, every contender takes one step of physics for each frame. */
const DRUM = { count: 1000, rate: 2 }
/** Eight times Matter's default passes, with which its pile stands nearly as high as ours. */
const FIRM = { matter: { positionIterations: 48, velocityIterations: 32 } }
const CHURN = { count: 10_000, churn: 500 }

/** Peer's time ÷ ours. */
export const RATIOS = [
  row('sprites/pixi-sprite', PIXI),
  row('sprites/phaser-sprite', ['sprites', 'phaser/sprites']),
  row('sprites/littlejs', ['sprites', 'others/littlejs']),
  row('sprites/excalibur', ['sprites', 'others/excalibur'], { count: FEW }),
  row('sprites/kaplay', ['sprites', 'others/kaplay'], { count: FEW }, STRETCHED),
  // The peers' fastest ways to draw, which give up their scene objects. Ours is the same as above.
  row('bare/pixi-particles', PARTICLES),
  row('bare/phaser-blitter', ['sprites', 'phaser/sprites', { blitter: true }]),
  row('bare/littlejs', ['sprites', 'others/littlejs', IMMEDIATE]),
  row('bare/excalibur', ['sprites', 'others/excalibur', IMMEDIATE], { count: 10_000 }),
  row('bare/kaplay', ['sprites', 'others/kaplay', IMMEDIATE], { count: FEW }, STRETCHED),
  row('sprites-each/pixi-sprite', PIXI, { each: true }),
  row('second/pixi-particles', PARTICLES, { rate: 2 }, { steps: 12, perUnit: 60 }),
  // A burst of 20 replaces every sprite once, so that it holds all the work that an engine puts off.
  row('churn/pixi-sprite', PIXI, CHURN, { steps: 20 }),
  row('churn/pixi-pooled', [...PIXI, { pooled: true }], CHURN, { steps: 20 }),
  row('text/phaser', ['text', 'phaser/text'], { count: 1000 }, { steps: 20 }),
  row('hit/phaser', ['hit', 'phaser/hit'], { count: 10_000 }, { steps: 100, draws: false }),
  row(
    'hit-moving/phaser',
    ['hit', 'phaser/hit'],
    { count: 10_000, moving: true },
    { steps: 12, draws: false },
  ),
  row('path/pathfinding-js', ['path', 'others/pathfinding'], {}, { steps: 100, draws: false }),
  row('tilemap/phaser', ['tilemap', 'phaser/tilemap'], { count: 1000 }, { steps: 100 }),
  row('tilemap/phaser-gpu', ['tilemap', 'phaser/tilemap', { gpu: true }], { count: 1000 }, { steps: 100 }),
  // A stencil's edge is hard, and ours is smooth.
  row('masks/pixi', ['masks', 'pixi/masks'], { count: 200 }, { steps: 20, tolerance: 0.03 }),
  row('paths/pixi-graphics', ['paths', 'pixi/graphics'], { count: 2000, changes: 100 }, { steps: 20 }),
  row('trails/pixi-rope', ['ropes', 'pixi/ropes'], { count: 300, trailing: true }, { steps: 40 }),
  row('ropes/pixi-rope', ['ropes', 'pixi/ropes'], { count: 300 }, { steps: 40 }),
  row('spine/pixi', ['spine', 'pixi/spine'], { count: 100 }, { steps: 40 }),
  row('spine/pixi-60hz', ['spine', 'pixi/spine'], { count: 100, rate: 2 }, { steps: 40 }),
  row('spine/pixi-shadows', ['spine', 'pixi/spine'], { count: 100, shadows: true }, { steps: 40 }),
  row('lights/phaser', ['lights', 'phaser/lights'], { count: 2000 }, { steps: 60, ...OTHER_FALLOFF }),
  row('crowd/phaser-arcade', ['crowd', 'phaser/crowd'], { count: 3000 }, { steps: 20, census: true }),
  // At Matter's default settings, bodies sink far into each other, and the pile lies lower.
  row('rigid/phaser-matter', ['drum', 'phaser/drum'], DRUM, { steps: 20, census: true, tolerance: 0.2 }),
  row('rigid/phaser-matter-firm', ['drum', 'phaser/drum', FIRM], DRUM, {
    steps: 20,
    census: true,
    tolerance: 0.12,
  }),
  row('rigid/bare-rapier', ['drum', 'others/rapier'], DRUM, { steps: 20, census: true }),
  row('rotating/pixi-sprite', PIXI, { rotating: true }),
  row('sorted/pixi-sprite', PIXI, { sorted: true }, { steps: 3 }),
  row('hierarchy/pixi-sprite', PIXI, { hierarchy: true }),
  row('atlases/pixi-sprite', PIXI, { atlases: 8 }),
  row('frame/pixi-sprite', PIXI, {}, { steps: 1, wholeFrame: true }),
]

/** kata2d against itself: the time of moving sprites on screen ÷ the time of these. */
export const SAVINGS = [
  { name: 'idle/still', ours: sprites({ still: true }), steps: 12 },
  { name: 'idle/off-screen', ours: sprites({ offScreen: true }), steps: 12 },
  { name: 'idle/off-screen-frame', ours: sprites({ offScreen: true }), steps: 1, wholeFrame: true },
].map((saving) => ({ ...saving, peer: sprites() }))

export const SCALING = [10_000, 50_000, 100_000, 500_000].map((count) => ({
  name: `scaling/${count}`,
  ours: sprites({ count }),
  steps: Math.max(300_000 / count, 3),
}))

export const HEAP = [
  { name: 'heap/kata2d', ours: sprites() },
  { name: 'heap/pixi-sprite', peer: contender('pixi/sprites') },
  { name: 'heap/pixi-particles', peer: contender('pixi/particles') },
  { name: 'heap/phaser-sprite', peer: contender('phaser/sprites') },
  { name: 'heap/littlejs', peer: contender('others/littlejs') },
  { name: 'heap/excalibur', peer: contender('others/excalibur', { count: FEW }) },
  { name: 'heap/kaplay', peer: contender('others/kaplay', { count: FEW }) },
]

/** At two frames to a tick, every other frame is a draw between ticks. */
export const GARBAGE = [10_000, COUNT].flatMap((count) => [
  { name: `garbage/columns-${count}`, ours: sprites({ count, rate: 2 }) },
  { name: `garbage/each-${count}`, ours: sprites({ count, rate: 2, each: true }) },
])
