// Fetched by games that use the `tilt` feature.
import { clamp } from '../../../core.js'
import { axisEvents, type Page, type ServiceHost } from '../../../src/extend/index.js'

const RADIANS = Math.PI / 180

/** An axis reads 1 at 30°. */
const FULL_TILT = Math.sin(30 * RADIANS)

export function install(host: Page): ServiceHost {
  const last: Record<string, number> = {}
  // iOS sends nothing until it has asked the player, which it does only inside a tap.
  host.requests.tilt = () =>
    (globalThis.DeviceOrientationEvent as { requestPermission?(): Promise<unknown> } | undefined)
      ?.requestPermission?.()
      .catch(() => {})
  host.on(window, 'deviceorientation', ({ beta, gamma }) => {
    // A paused game would lose the reading, and a device that then lies still gives no other.
    if (beta === null || gamma === null || host.asleep) return
    // The way a marble would roll on the glass. Unlike the angles themselves, it does not jump near upright.
    const right = Math.cos(beta * RADIANS) * Math.sin(gamma * RADIANS)
    const down = Math.sin(beta * RADIANS)
    // An iPad's sensors are upright in portrait, as the older `orientation` is. Its `angle` is 0 in landscape.
    const turn = (window.orientation ?? screen.orientation?.angle ?? 0) * RADIANS
    const axes = {
      TiltX: right * Math.cos(turn) + down * Math.sin(turn),
      TiltY: down * Math.cos(turn) - right * Math.sin(turn),
    }
    for (const [name, slope] of Object.entries(axes)) {
      const value = Math.round(clamp(slope / FULL_TILT, -1, 1) * 50) / 50 + 0
      if (value !== last[name]) for (const event of axisEvents(name, (last[name] = value))) host.send(event)
    }
  })
  return {
    onInput: ({ type }) =>
      (type === 'blur' || type === 'deactivate') && Object.assign(last, { TiltX: 0, TiltY: 0 }),
  }
}
