// The title, and the two ways into a match.
import { Accessible, component, scene, Sprite, Text, textField, Transform } from 'kata2d'
import type { Entity, Part, World } from 'kata2d'
import { GOLD, ICE, INK, logo } from './art.js'
import {
  Bobbing,
  goldButton,
  heading,
  icon,
  islet,
  line,
  MENU,
  nameField,
  plainButton,
  plate,
  portrait,
  showMenu,
  soundToggle,
} from './ui.js'

/** Local: the room's code, as far as it has been typed. */
export const Typed = component('Typed', { code: '' })

export function keepCode(world: World, _field: Entity, code: string): void {
  world.local(Typed).code = code
}

export function submitCode(world: World): void {
  world.command('join')
}

const poster = (): Part[] => [
  islet(78, 1.4, 2),
  [portrait(3, 62, 6, 1.6, 'calm'), Bobbing({ y: 6 })],
  [
    portrait(1, -72, 42, 1.9, 'fierce', 'flap'),
    Transform({ rotation: 0.3 }),
    Bobbing({ y: 42, height: 8, beat: 0.14 }),
  ],
  [
    portrait(0, 22, 84, 1.9, 'dazed', 'flap'),
    Transform({ rotation: 0.42 }),
    Bobbing({ y: 84, height: 6, beat: 0.2 }),
  ],
  icon('star', -18, 34, 0.9),
  icon('star', -34, 96, 0.6),
  [portrait(2, 152, 166, 1.35, 'fierce', 'swim'), Bobbing({ y: 166, beat: 0.06 })],
  [Transform({ y: -136 }), Sprite({ sheet: logo }), Accessible({ label: 'Brrrawl' })],
  [line('Last one dry wins', -70, 21), Text({ outline: 3, outlineColor: INK })],
]

const rule = (y: number, picture: Part, text: string): Part[] => [
  picture,
  [line(text, y, 18, undefined, 2), Transform({ x: -92 }), Text({ align: 'left', width: 268 })],
]

const rules = (): Part[] => [
  [Transform({ y: 38 }), plate(384, 316)],
  heading('How to play', -162),
  ...rule(
    -72,
    portrait(1, -138, -66, 1, 'fierce', 'flap'),
    'Dash into the others, and bump them off the ice.',
  ),
  ...rule(2, icon('cracked', -138, -2), 'Cracked ice is about to sink. A dash jumps a gap.'),
  ...rule(76, icon('fish', -138, 76, 1.2), 'A fish makes you big and heavy for a while.'),
  ...rule(150, portrait(2, -138, 154, 1, 'fierce', 'swim'), 'Fallen in? Get your own back with snowballs.'),
]

export const title = scene('title', {
  ...MENU,
  setup: (world) =>
    showMenu(world, poster(), [
      line('A party game for up to four', -152, 21, ICE),
      goldButton({ text: 'Play on this device', y: -72, height: 76, command: 'sofa' }),
      plainButton({ text: 'Play online', y: 20, height: 76, command: 'online' }),
      soundToggle(world, 128),
    ]),
})

export const sofa = scene('sofa', {
  ...MENU,
  setup: (world) =>
    showMenu(world, rules(), [
      line('How many are playing?', -156, 24),
      ...[1, 2, 3, 4].map((count) =>
        goldButton({
          text: `${count}`,
          label: count > 1 ? `${count} players` : '1 player',
          x: (count - 2.5) * 87,
          y: -82,
          width: 76,
          height: 76,
          command: `play ${count}`,
        }),
      ),
      line('Bots take the other seats.', -20, 17, GOLD),
      line(
        'Share the screen, or take a pad each.\nPlayer 1: W A S D and Space\nPlayer 2: the arrows and Enter',
        50,
        17,
        ICE,
        3,
      ),
      plainButton({ text: 'Back', y: 142, command: 'title' }),
    ]),
})

export const online = scene('online', {
  ...MENU,
  setup: (world) =>
    showMenu(world, rules(), [
      goldButton({ text: 'Quick match', y: -72, command: 'quick' }),
      nameField(world, -144),
      plainButton({ text: 'New private room', y: 0, command: 'private' }),
      textField({
        label: 'Room code',
        placeholder: 'Room code',
        x: -62,
        y: 71,
        width: 212,
        maxLength: 6,
        onChange: keepCode,
        onSubmit: submitCode,
      }),
      plainButton({ text: 'Join', x: 112, y: 71, width: 112, command: 'join' }),
      plainButton({ text: 'Back', x: -87, y: 142, width: 162, command: 'title' }),
      plainButton({ text: 'Watch', x: 87, y: 142, width: 162, command: 'watch' }),
    ]),
})
