// Where players gather, and where they learn why they could not.
import { Accessible, Box, children, component, scene, system, Text, Transform, Visibility } from 'kata2d'
import type { Part, World } from 'kata2d'
import { Room, setName, shareRoom } from 'kata2d/net'
import { COLORS, GOLD, ICE } from './art.js'
import { Profile, SEATS } from './state.js'
import {
  Bobbing,
  goldButton,
  heading,
  line,
  MENU,
  nameField,
  nameOf,
  plainButton,
  plate,
  portrait,
  show,
  showMenu,
  shows,
  words,
} from './ui.js'

export const SeatCard = component('SeatCard', { seat: 0 })

/** Local: the tick until which it says that the link has been shared, and what it last announced. */
export const Notice = component('Notice', { sharedUntil: 0, said: '' })

/** A player who came by a link has had no chance to give a name. */
export const shareName = system('share-name', (world) => {
  const { players, seat } = world.shared(Room)
  if (players[seat]?.name === '') setName(world, world.shared(Profile).name)
})

export function invite(world: World): void {
  shareRoom(world)
  world.local(Notice).sharedUntil = world.tick + 90
}

const seatCard = (seat: number): Part => [
  SeatCard({ seat }),
  Transform({ x: seat % 2 ? 98 : -98, y: seat < 2 ? -42 : 118 }),
  plate(188, 152, 24),
  children(
    [portrait(seat, 0, -18, 1.4), Bobbing({ y: -18 }), Visibility],
    [
      Transform({ y: 33 }),
      words('', 20, COLORS[seat]),
      Text({ width: 170, maxLines: 1 }),
      Accessible({ role: 'note' }),
    ],
    [Transform({ y: 57 }), words('', 15, ICE)],
  ),
]

function noteOf({ status, reason, seat, private: isPrivate }: typeof Room.defaults): string {
  if (status === 'failed') return `${reason} You can still play on this device.`
  if (status === 'playing') return 'Here we go!'
  if (status !== 'waiting') return 'Calling the server…'
  if (reason) return reason
  if (seat < 0) return 'You are watching. The match starts when they are ready.'
  return isPrivate
    ? 'Friends join by the code or the link. It starts when all are ready.'
    : 'Looking for players. Bots will soon take the empty seats.'
}

const showRoom = system('show-room', (world) => {
  const room = world.shared(Room)
  const notice = world.local(Notice)
  const { status, code, players, seat: mine } = room
  const waiting = status === 'waiting'
  const titles = {
    connecting: 'Connecting…',
    reconnecting: 'Reconnecting…',
    failed: 'Cannot play online',
    offline: 'Not connected',
  }
  const note = noteOf(room)
  show(world, {
    title: waiting || status === 'playing' ? (room.private ? `Room ${code}` : 'Quick match') : titles[status],
    note: status === 'failed' ? '' : note,
    failure: status === 'failed' ? note : '',
    name: status === 'failed' || (waiting && mine < 0) ? '' : 'Your name',
    ready: waiting && mine >= 0 ? (players[mine]?.ready ? 'Not ready' : 'Ready') : '',
    invite: !waiting ? '' : world.tick < notice.sharedUntil ? 'Link ready to paste' : 'Invite a friend',
    sofa: status === 'failed' ? 'Play on this device' : '',
    leave: status === 'failed' ? 'Back' : 'Leave',
  })
  const news = waiting ? `${players.filter(Boolean).length} of ${SEATS} seats are taken. ${note}` : note
  if (news !== notice.said) world.announce((notice.said = news))
  world.each([SeatCard, Box], ({ seat }, box, entity) => {
    const [bird, name, state] = world.children(entity)
    const player = players[seat]
    const who = player ? nameOf(world, seat) + (seat === mine ? ' (you)' : '') : 'Free seat'
    const how = !player
      ? waiting
        ? 'A bot will play'
        : ''
      : !player.present
        ? 'Away'
        : player.ready
          ? 'Ready!'
          : 'Not ready'
    Object.assign(box, {
      outline: player?.ready ? 3 : 0,
      outlineColor: COLORS[seat],
      alpha: player ? 0.88 : 0.5,
    })
    world.get(bird, Visibility).alpha = player?.present ? 1 : 0.3
    Object.assign(
      world.get(bird, Bobbing),
      player?.ready ? { height: 9, beat: 0.2 } : { height: 2, beat: 0.08 },
    )
    Object.assign(world.get(name, Text), { text: who, color: player ? COLORS[seat] : ICE })
    Object.assign(world.get(state, Text), { text: how, color: player?.ready ? GOLD : ICE })
    world.get(name, Accessible).label = `${who}. ${how}`
  })
})

export const lobby = scene('lobby', {
  ...MENU,
  systems: [...MENU.systems, showRoom, shareName],
  setup(world) {
    showMenu(
      world,
      [[heading('', -162), shows('title')], ...Array.from({ length: SEATS }, (_, seat) => seatCard(seat))],
      [
        [line('', -146, 17, ICE, 3), shows('note')],
        [goldButton({ text: 'Ready', y: 2, command: 'ready' }), shows('ready')],
        [goldButton({ text: 'Play on this device', y: 72, command: 'sofa' }), shows('sofa')],
        [plainButton({ text: 'Invite a friend', y: 72, onClick: invite }), shows('invite')],
        [plainButton({ text: 'Leave', y: 142, command: 'title' }), shows('leave')],
        [nameField(world, -72), shows('name')],
        [line('', -76, 22, undefined, 6), shows('failure')],
      ],
    )
    showRoom.run(world)
  },
})
