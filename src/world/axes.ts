import type { GameInput } from './input.js'

/** Each axis, with the key codes that stand for pushing it one way and the other. */
export const AXES: Readonly<Record<string, readonly [negative: string, positive: string]>> = {
  LeftStickX: ['LeftStickLeft', 'LeftStickRight'],
  LeftStickY: ['LeftStickUp', 'LeftStickDown'],
  RightStickX: ['RightStickLeft', 'RightStickRight'],
  RightStickY: ['RightStickUp', 'RightStickDown'],
  LeftTrigger: ['', 'PadLT'],
  RightTrigger: ['', 'PadRT'],
  TiltX: ['TiltLeft', 'TiltRight'],
  TiltY: ['TiltUp', 'TiltDown'],
}

/**
 * What both hosts send when an axis moves. Its direction goes down as a key past the halfway mark, and comes
 * up a little before it, so that a trembling thumb does not press it again and again.
 */
export function axisEvents(axis: string, value: number): GameInput[] {
  const events: GameInput[] = [{ type: 'axis', axis, value }]
  AXES[axis].forEach((code, side) => {
    const push = side ? value : -value
    if (code && (push >= 0.5 || push < 0.35)) events.push({ type: push >= 0.5 ? 'keydown' : 'keyup', code })
  })
  return events
}
