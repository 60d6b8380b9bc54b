import type { AnyComponent } from '../../../src/ecs/component.js'
import { DEFINITION, ORIGIN, type Definition } from '../../../src/ecs/freeze.js'
import { element, keyedList, setText } from './dom.js'

/** A longer value is cut short. */
const MAX_VALUE_LENGTH = 400

export type Values = readonly [AnyComponent, Record<string, unknown>]

/** A value in a line, much as it would be written. It reads no more of a large one than it has room for. */
export function describe(value: unknown, room = MAX_VALUE_LENGTH): string {
  if (typeof value === 'number') return `${+value.toFixed(3) || +value.toPrecision(3)}`
  if (typeof value === 'string')
    return JSON.stringify(value.length > room ? `${value.slice(0, room)}…` : value)
  if (Object(value) !== value) return String(value)
  const object = value as Partial<Definition> & { url?: string; [ORIGIN]?: [Definition, unknown[]] }
  const origin = object[ORIGIN]
  if (origin) return `${origin[0][DEFINITION]}(${describe(origin[1], room).slice(1, -1)})`
  if (object[DEFINITION]) {
    const file = object.url?.startsWith('data:')
      ? ''
      : object.url
          ?.replace(/[?#].*/, '')
          .split('/')
          .at(-1)
    return file || object[DEFINITION]
  }
  if (typeof value === 'function') return `ƒ ${value.name}`.trim()
  const isArray = Array.isArray(value)
  const parts: string[] = []
  for (const [key, item] of isArray ? value.entries() : Object.entries(object)) {
    const part = room > 0 ? (isArray ? '' : `${key}: `) + describe(item, room - 2) : '…'
    parts.push(part)
    if (room <= 0) break
    room -= part.length + 2
  }
  return isArray ? `[${parts.join(', ')}]` : `{${parts.join(', ')}}`
}

/** Shows components in an element. A field that is at its default is dimmed. */
export function componentList(parent: HTMLElement, open: boolean): (components: readonly Values[]) => void {
  return keyedList<Values>(
    parent,
    ([component]) => component,
    ([{ name, fields }]) => {
      const rows = [...fields.values()].map((field) => ({ field, cell: element('dd') }))
      const list = element(
        'dl',
        '',
        ...rows.flatMap(({ field, cell }) => [element('dt', '', field.name), cell]),
      )
      const card = element('details', fields.size ? 'card' : 'card tag', element('summary', '', name), list)
      card.open = open && fields.size > 0
      const update = ([, values]: Values) => {
        for (const { field, cell } of rows) {
          const value = values[field.name]
          const hex = field.isColor && typeof value === 'number' ? value.toString(16).padStart(6, '0') : ''
          setText(cell, hex ? `0x${hex}` : describe(value))
          cell.classList.toggle('changed', !Object.is(value, field.initial))
          cell.classList.toggle('swatch', !!hex)
          cell.style.setProperty('--color', hex && `#${hex}`)
        }
      }
      return [card, update]
    },
  )
}
