/** Names that keys have elsewhere, which no `KeyboardEvent.code` matches. */
const NOT_CODES = /^(Left|Right|Up|Down|Esc|Return|Spacebar|Del|Shift|Control|Ctrl|Alt|Meta)$/

/** Whether it could be a `KeyboardEvent.code` or the name of a pad button. */
export function isKeyCode(code: string): boolean {
  return /^[A-Z]\w+$/.test(code) && !NOT_CODES.test(code)
}

/** Whether a code is of a pad's button, or of a direction of its sticks. */
export function isPadCode(code: string): boolean {
  return /^(Pad|LeftStick|RightStick)/.test(code)
}
