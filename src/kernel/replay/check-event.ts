import type { Recorded } from './recorder.js'

type Test = (value: never) => boolean

const number: Test = Number.isFinite
const text: Test = (value) => typeof value === 'string'
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || value === null || test(value)

const POINTER = { pointer: number, x: number, y: number }
const GESTURE = {
  phase: text,
  finger: number,
  x: number,
  y: number,
  byX: number,
  byY: number,
  velocityX: number,
  velocityY: number,
}

/** What each type of event must hold. */
const FIELDS: Record<Recorded['type'], Record<string, Test>> = {
  down: POINTER,
  move: POINTER,
  up: POINTER,
  cancel: POINTER,
  hover: POINTER,
  pan: GESTURE,
  swipe: GESTURE,
  pinch: GESTURE,
  rotate: GESTURE,
  wheel: { x: number, y: number, deltaX: number, deltaY: number },
  axis: { axis: text, value: number },
  keydown: { code: text },
  keyup: { code: text },
  focus: { entity: number },
  operate: { entity: number, operation: (value: { type?: never } | null) => text(value?.type as never) },
  resize: {
    width: number,
    height: number,
    insets: (value: never[]) => Array.isArray(value) && value.length === 4 && value.every(number),
    slop: optional(number),
  },
  answer: { id: Number.isInteger, reason: optional(text) },
  news: { service: text },
  message: { name: text },
  languages: { list: (value: never[]) => Array.isArray(value) && value.every(text) },
  pad: { seat: Number.isInteger, name: text, value: number },
  rules: { engine: Number.isInteger },
  blur: {},
  activate: {},
  deactivate: {},
  asset: { id: Number.isInteger, ok: (value) => typeof value === 'boolean' },
  check: { hash: text },
  wait: {},
}

export function checkEvent(event: Recorded, damaged: (cause: string) => never): void {
  if (!Object.hasOwn(FIELDS, event.type)) damaged(`is of the unknown type '${event.type}'`)
  for (const [name, test] of Object.entries(FIELDS[event.type])) {
    if (!test(event[name as keyof Recorded] as never)) damaged(`is a '${event.type}' with a damaged ${name}`)
  }
}
