import { Accessible, children, Emitter, playSound, scene, system, Text, Transform } from 'kata2d'
import type { Part, World } from 'kata2d'
import { Room } from 'kata2d/net'
import { COLORS, ICE } from './art.js'
import { confetti } from './effects.js'
import { fanfare } from './sounds.js'
import { Sofa, WINS_NEEDED, type Result } from './state.js'
import {
  Bobbing,
  goldButton,
  heading,
  icon,
  islet,
  line,
  MENU,
  nameOf,
  plainButton,
  portrait,
  show,
  showMenu,
  shows,
  words,
} from './ui.js'

const showRematch = system('show-rematch', (world) => {
  const { status, players, seat, reason } = world.shared(Room)
  const ready = players.filter((player) => player?.ready).length
  const here = players.filter((player) => player?.present).length
  const canPlay =
    (status === 'offline' && world.shared(Sofa).players > 0) || (status === 'waiting' && seat >= 0)
  show(world, {
    rematch: !canPlay ? '' : players[seat]?.ready ? 'Not yet' : 'Rematch',
    note:
      reason ||
      (status === 'reconnecting'
        ? 'Reconnecting…'
        : status === 'waiting'
          ? `${ready} of ${here} ready for more`
          : ''),
  })
})

function standing(world: World, { wins, dunks }: Result, seat: number, rank: number): Part {
  const name = nameOf(world, seat)
  const text = (x: number, y: number, part: Part) => [
    Transform({ x, y }),
    part,
    Text({ align: 'left', width: 170, maxLines: 1 }),
  ]
  const dunked = `${dunks[seat]} ${dunks[seat] === 1 ? 'dunk' : 'dunks'}`
  return [
    Transform({ y: -152 + rank * 58 }),
    children(
      portrait(seat, -140, 4, 0.85, rank ? 'calm' : 'glad'),
      [
        text(-102, -9, words(name, 21, COLORS[seat])),
        Accessible({ role: 'note', label: `${name}: won ${wins[seat]}, ${dunked}` }),
      ],
      text(-102, 14, words(dunked, 15, ICE)),
      ...Array.from({ length: WINS_NEEDED }, (_, win) =>
        icon(win < wins[seat] ? 'star' : 'no-star', 90 + win * 31, 0, 1.1),
      ),
    ),
  ]
}

export const results = scene('results', {
  ...MENU,
  systems: [...MENU.systems, showRematch],
  setup(world, result: Result) {
    const { winner, wins, dunks } = result
    const order = [...wins.keys()].toSorted((a, b) => wins[b] - wins[a] || dunks[b] - dunks[a])
    const verdict = winner === world.shared(Room).seat ? 'You win!' : `${nameOf(world, winner)} wins!`
    showMenu(
      world,
      [
        islet(52, 1.3),
        [portrait(winner, 0, 0, 2.7, 'glad', 'flap'), Bobbing({ height: 22, beat: 0.16 })],
        ...order.slice(1).map((seat, at) => {
          const y = at === 1 ? 168 : 116
          return [portrait(seat, (at - 1) * 142, y, 1.25, at ? 'fierce' : 'dazed', 'swim'), Bobbing({ y })]
        }),
        [Transform({ y: -20 }), Emitter({ style: confetti, perTick: 0.8, width: 240 })],
        heading(verdict, -156),
      ],
      [
        ...order.map((seat, rank) => standing(world, result, seat, rank)),
        [line('', 82, 17, ICE), shows('note')],
        [goldButton({ text: 'Rematch', x: -62, y: 142, width: 212, command: 'rematch' }), shows('rematch')],
        plainButton({ text: 'Leave', x: 112, y: 142, width: 112, command: 'title' }),
      ],
    )
    showRematch.run(world)
    playSound(world, fanfare)
    world.announce(verdict)
  },
})
