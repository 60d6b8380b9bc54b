// What a real player's device could have sent. A recording is written by the client, so it is held to this before it is played.
import { AXES } from '../../world/axes.js'
import type { GameSettings } from '../../world/feature.js'
import type { GameInput, ResizeInput } from '../../world/input.js'
import { isKeyCode, isPadCode } from '../../world/key-codes.js'

/** No screen is more than this many times as long as the game, on either side. */
const MOST_STRETCH = 8
/** A pointer that has been captured can go well off the screen. */
const MOST_DISTANCE = 100_000

const within = (value: unknown, most: number) => typeof value === 'number' && Math.abs(value) <= most
const isWhole = (value: unknown) => Number.isSafeInteger(value)

/** Why an event is not one that a player could have made, if it is not. `screen` is the latest resize before it. */
export function unfairness(game: GameSettings, screen: ResizeInput, event: GameInput): string | undefined {
  if (event.type === 'news')
    return `it takes a save, a state or other news from '${event.service}', which the server did not vouch for`
  if (event.type === 'message') return 'it takes a message from the page, which the server did not vouch for'
  if (event.type === 'answer')
    return typeof event.reason === 'string' && event.reason && !('value' in event)
      ? undefined
      : `it takes a service's answer, which the server did not vouch for`
  return isPossible(game, screen, event)
    ? undefined
    : `it has a ${`${event.type}`.slice(0, 20)} event that no device gives`
}

function isPossible(game: GameSettings, screen: ResizeInput, event: GameInput): boolean {
  switch (event.type) {
    case 'down':
      if (!(
        within(2 * event.x - game.width, screen.width + 2) &&
        within(2 * event.y - game.height, screen.height + 2)
      ))
        return false
      return isWhole(event.pointer)
    case 'move':
    case 'up':
    case 'cancel':
    case 'hover':
      return isWhole(event.pointer) && allWithin([event.x, event.y])
    case 'wheel':
      return allWithin([event.x, event.y, event.deltaX, event.deltaY])
    case 'pan':
    case 'swipe':
    case 'pinch':
    case 'rotate':
      return (
        /^(start|move|end|cancel)$/.test(event.phase) &&
        allWithin([event.x, event.y, event.byX, event.byY, event.velocityX / 100, event.velocityY / 100])
      )
    case 'keydown':
    case 'keyup':
      return typeof event.code === 'string' && (!event.code || isKeyCode(event.code))
    case 'axis':
      return Object.hasOwn(AXES, event.axis) && within(event.value, 1)
    case 'pad':
      return (
        (Object.hasOwn(AXES, event.name) || isPadCode(event.name)) &&
        isWhole(event.seat) &&
        within(event.value, 1)
      )
    case 'operate': {
      const { operation } = event
      if (operation?.type === 'step') return Math.abs(operation.value) === 1
      return (
        operation?.type === 'activate' ||
        (operation?.type === 'set' && /^(number|string)$/.test(typeof operation.value))
      )
    }
    case 'resize':
      return isScreen(game, event)
    case 'languages':
      return Array.isArray(event.list) && event.list.every((each) => typeof each === 'string')
    default:
      return /^(focus|blur|activate|deactivate)$/.test(event.type)
  }
}

function allWithin(values: readonly unknown[]): boolean {
  return values.every((value) => within(value, MOST_DISTANCE))
}

/** Whatever the window, one side is the game's own, and so is the other unless the scaling says otherwise. */
function isScreen(game: GameSettings, { width, height, insets, slop = 0 }: ResizeInput): boolean {
  const [least, most] = [width / game.width, height / game.height].toSorted((a, b) => a - b)
  const [lowest, highest] =
    game.scaling === 'expand' ? [1, MOST_STRETCH] : game.scaling === 'fill' ? [1 / MOST_STRETCH, 1] : [1, 1]
  const isOne = (ratio: number) => Math.abs(ratio - 1) < 0.01
  const fits = least > lowest - 0.01 && most < highest + 0.01 && (isOne(least) || isOne(most))
  const longest = Math.max(width, height)
  return (
    fits &&
    Array.isArray(insets) &&
    insets.length === 4 &&
    [...insets, slop].every((each) => within(each, longest) && each >= 0)
  )
}
