import {
  Body,
  Box,
  button,
  Collider,
  component,
  scene,
  Sprite,
  system,
  Text,
  Transform,
  Visibility,
  type World,
} from 'kata2d'
import { joinMatch, leaveMatch, match, Room, setReady, shareRoom } from 'kata2d/net'
import { blob, chime, sky, star } from './assets.js'
import { hud, line } from './hud.js'
import {
  dropStars,
  FIELD,
  HEIGHT,
  MATCH_TICKS,
  pad,
  Runner,
  scoresIn,
  SEATS,
  steer,
  takeStars,
  WIDTH,
} from './rules.js'

const Title = component('Title')
const Hint = component('Hint')
const SeatName = component('SeatName', { seat: 0 })
const ReadyButton = component('ReadyButton', { text: '' })
const InviteButton = component('InviteButton')

const backdrop = () => [Transform({ x: WIDTH / 2, y: HEIGHT / 2 }), Sprite({ sheet: sky })]
const choice = (text: string, y: number, onClick: (world: World) => void) =>
  button({ text, x: WIDTH / 2, y, width: 280, onClick })
const portrait = (seat: number, x: number, y: number) => [
  Transform({ x, y }),
  Sprite({ sheet: blob, tint: SEATS[seat].color }),
]

// The match

// Going to another scene ends the match. Each device follows once the server agrees, so nobody can forge the scores.
const finish = system('finish', (world) => {
  if (world.tick >= MATCH_TICKS) world.go(results, { scores: scoresIn(world) })
})

export const arena = scene('arena', {
  assets: [sky, star, blob, chime],
  systems: [steer, dropStars, takeStars, finish],
  setup(world, { seats }: { seats: number }) {
    const { x, y, width, height } = FIELD
    world.spawn(backdrop())
    world.spawn(
      Transform({ x, y }),
      Box({ width, height, radius: 24, color: 0x1d1a4d, outline: 4, outlineColor: 0x8f7bd6 }),
    )
    for (const side of [-1, 1]) {
      world.spawn(Transform({ x: x + side * (width / 2 + 50), y }), Collider({ width: 100, height: HEIGHT }))
      world.spawn(Transform({ x, y: y + side * (height / 2 + 50) }), Collider({ width: WIDTH, height: 100 }))
    }
    for (let seat = 0; seat < seats; seat++)
      world.spawn(
        Runner({ seat }),
        portrait(seat, x + (seat % 2 ? 130 : -130), y + (seat < 2 ? -200 : 200)),
        Transform({ z: 1 }),
        Body({ bounce: 1 }),
        Collider({ radius: 22 }),
      )
  },
})

// Before and after it

/** Shows who is in the room, and how things stand. */
const showRoom = system('showRoom', (world) => {
  const { status, reason, code, link, players, seat: own, private: isPrivate } = world.shared(Room)
  const waiting = status === 'waiting'
  const title = waiting ? (isPrivate ? `Room ${code}` : 'Finding players') : 'Connecting…'
  const hint = isPrivate ? `Friends can join at\n${link}` : 'Bots take the empty seats'
  world.each([Text, Title], (text) => (text.text = status === 'failed' ? 'Not connected' : title))
  world.each([Text, Hint], (text) => (text.text = reason || hint))
  world.each([Text, SeatName], (text, { seat }) => {
    const player = players[seat]
    const name = seat === own ? 'You' : player ? player.name || SEATS[seat].name : `${SEATS[seat].name} (bot)`
    text.text = player && !player.present ? `${name}: away` : player?.ready ? `${name}: ready` : name
    text.alpha = player ? 1 : 0.5
  })
  world.each([Visibility, InviteButton], (shown) => (shown.visible = waiting && isPrivate))
  world.each(
    [Text, ReadyButton],
    (text, ready) => (text.text = players[own]?.ready ? 'Not ready' : ready.text),
  )
})

function toggleReady(world: World) {
  const { players, seat } = world.shared(Room)
  setReady(world, !players[seat]?.ready)
}

function spawnRoom(world: World, readyText: string, scores: readonly number[] = []) {
  SEATS.forEach(({ color }, seat) => {
    const y = 250 + seat * 68
    world.spawn(
      Transform({ x: WIDTH / 2, y }),
      Box({ width: 360, height: 60, radius: 18, color: 0x141238, alpha: 0.7 }),
    )
    world.spawn(portrait(seat, 98, y))
    world.spawn(
      SeatName({ seat }),
      line('', y, 24),
      Transform({ x: 136 }),
      Text({ align: 'left', width: 210, maxLines: 1 }),
    )
    world.spawn(line(`${scores[seat] ?? ''}`, y, 30), Transform({ x: 398 }), Text({ align: 'right', color }))
  })
  world.spawn(ReadyButton({ text: readyText }), choice(readyText, 556, toggleReady))
  world.spawn(
    choice('Leave', 628, () => {
      leaveMatch(world)
      world.go(menu)
    }),
  )
  world.spawn(
    InviteButton,
    Visibility,
    choice('Invite', 700, () => shareRoom(world)),
  )
  showRoom.run(world)
}

export const lobby = scene('lobby', {
  assets: [sky, blob],
  menu: true, // the arrow keys and Enter work its buttons
  systems: [showRoom],
  setup(world) {
    world.spawn(backdrop())
    world.spawn(Title, line('', 110, 44))
    world.spawn(Hint, line('', 176, 18), Text({ width: 420, height: 70 }))
    spawnRoom(world, 'Ready')
  },
})

export const results = scene('results', {
  assets: [sky, blob],
  menu: true,
  systems: [showRoom],
  setup(world, { scores }: { scores: number[] }) {
    const best = Math.max(...scores)
    const seat = scores.indexOf(best)
    const winner = seat === world.shared(Room).seat ? 'You win!' : `${SEATS[seat].name} wins`
    const verdict = seat === scores.lastIndexOf(best) ? winner : 'A draw'
    world.spawn(backdrop())
    world.spawn(line(verdict, 130, 52))
    world.announce(verdict)
    spawnRoom(world, 'Play again', scores) // the room outlasts the match
  },
})

export const rush = match('rush', {
  scene: arena,
  actions: pad,
  seats: SEATS.length,
  minPlayers: 1, // bots make up the numbers
  lobby,
  local: hud,
})

export const menu = scene('menu', {
  assets: [sky, star, blob],
  setup(world) {
    world.spawn(backdrop())
    world.spawn(
      Transform({ x: WIDTH / 2, y: 130, rotation: 0.2, scaleX: 1.6, scaleY: 1.6 }),
      Sprite({ sheet: star }),
    )
    world.spawn(line('Star Rush', 230, 56))
    world.spawn(line('Drag, or use the arrow keys', 288, 22))
    SEATS.forEach((_, seat) => world.spawn(portrait(seat, 135 + seat * 70, 360)))
    world.spawn(choice('Play', 460, () => joinMatch(world, rush)))
    world.spawn(choice('Play with friends', 532, () => joinMatch(world, rush, { private: true })))
  },
})
