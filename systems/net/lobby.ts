// The lobby of a match that brings none of its own.
import { button } from '../../components/button.js'
import { Text } from '../../components/text/text.js'
import { Theme } from '../../components/theme.js'
import { Transform } from '../../components/transform.js'
import { component } from '../../src/ecs/component.js'
import { inner } from '../../src/kernel/runtime.js'
import type { Game } from '../../src/kernel/simulation.js'
import { scene } from '../../src/world/scene.js'
import { system } from '../../src/world/system.js'
import type { World } from '../../src/world/types.js'
import { Room } from './peer/link.js'
import { leaveMatch, setReady, shareRoom } from './peer/rooms.js'

/** On the entities that show the room, with the part that each shows. */
const Shows = /* @__PURE__ */ component('LobbyShows', { part: '' })

const LINE = 1.4

const toggleReady = (world: World) => {
  const { players, seat } = world.shared(Room)
  setReady(world, !players[seat]?.ready)
}

const leave = (world: World) => {
  leaveMatch(world)
  world.go((inner(world).runtime.settings as Game).start)
}

function wordsOf({ status, reason, code, seat, players, private: isPrivate }: typeof Room.defaults) {
  const titles = {
    offline: 'Not connected',
    connecting: 'Connecting…',
    reconnecting: 'Connecting again…',
    failed: 'Not connected',
    playing: 'Starting…',
    waiting: isPrivate ? `Room ${code}` : 'Looking for players…',
  }
  const lines = players.flatMap((player, at) => {
    if (!player) return []
    const state = !player.present ? 'away' : player.ready ? 'ready' : 'not ready'
    // A name that runs from right to left must not take the rest of its line with it.
    return `\u2068${player.name || `Player ${at + 1}`}\u2069${at === seat ? ' (you)' : ''}: ${state}`
  })
  const waiting = status === 'waiting'
  return {
    title: titles[status],
    list: [reason || [], lines].flat().join('\n'),
    ready: waiting && seat >= 0 ? (players[seat]?.ready ? 'Not ready' : 'Ready') : '',
    share: waiting && isPrivate ? 'Invite' : '',
    leave: status === 'offline' || status === 'failed' ? 'Back' : 'Leave',
  }
}

const CLICKS: Partial<Record<string, (world: World) => void>> = {
  ready: toggleReady,
  share: shareRoom,
  leave,
}

const showRoom = /* @__PURE__ */ system('show-room', (world) => {
  const { width, height } = inner(world).runtime.settings
  const { font, fontSize, text: color } = world.shared(Theme)
  const wide = width > height
  const shown = new Map(world.find([Shows]).map((entity) => [world.get(entity, Shows).part, entity]))
  Object.entries(wordsOf(world.shared(Room))).forEach(([part, text], index) => {
    const old = shown.get(part)
    if (old && text) return void (world.get(old, Text).text = text)
    if (old) world.despawn(old)
    if (!text) return
    const step = index - 3
    const size = Math.min(width * (wide ? 0.28 : 0.6), 260)
    const place = wide
      ? { x: width / 2 + step * (size + 12), y: height * 0.85 }
      : { x: width / 2, y: height * 0.78 + step * Math.max(fontSize * 2.8, 60) }
    const onClick = CLICKS[part]
    const words = { text, font, color, width: width * 0.86 }
    world.spawn(
      Shows({ part }),
      onClick
        ? button({ text, onClick, width: size, ...place })
        : part === 'title'
          ? [
              Transform({ x: width / 2, y: height * 0.14 }),
              Text({ ...words, size: fontSize * 1.5, maxLines: 1 }),
            ]
          : [
              Transform({ x: width / 2, y: height * 0.45 }),
              Text({
                ...words,
                size: fontSize,
                height: height * 0.42,
                lineSpacing: fontSize * (LINE - 1.25),
              }),
            ],
    )
  })
})

export const plainLobby = /* @__PURE__ */ scene('lobby', {
  menu: true,
  systems: [showRoom],
  setup: showRoom.run,
})

/** For a saved state. */
export const lobbyDefinitions = [plainLobby, Shows, CLICKS]
