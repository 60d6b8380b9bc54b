// Sorts a crowd by cell, so that those who are near each other in the world are side by side in memory. Members of
// about one size share a sheet of cells as wide as the widest of them. A sheet wraps round, so the world has no bounds.
import { grown } from '../../../src/extend/index.js'
import type { Colliders } from '../colliders.js'

export class Sheet {
  count = 0
  /** The greatest radius. */
  reach = 0
  /** Where its cells begin among those of all the sheets, how many it has, and how many make a row. */
  first = 0
  size = 0
  stride = 0

  /** From 0 up to `size`. The next cell across is the next number. */
  cellAt(x: number, y: number): number {
    const scale = 0.5 / this.reach
    return ((Math.floor(x * scale) | 0) + Math.imul(Math.floor(y * scale), this.stride)) & (this.size - 1)
  }
}

export class Cells {
  /** From the smallest members to the largest. */
  sheets: Sheet[] = []
  /** By cell, its first slot. Within a cell, slots are in spawn order. */
  starts = new Int32Array(0)
  /** By member, its slot, or -1 for a trigger, which keeps apart from nothing. */
  slots = new Int32Array(0)
  count = 0

  sort(rows: Int32Array, { x, y, halfWidth, halfHeight, shapes }: Colliders): void {
    const { trigger } = shapes.columns
    // Each entry is first a level, then a cell, and last a slot.
    const slots = (this.slots = grown(this.slots, rows.length))
    const byLevel: Sheet[] = []
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      slots[i] = -1
      if (trigger[row]) continue
      const radius = Math.max(halfWidth[row], halfHeight[row])
      const sheet = (byLevel[(slots[i] = 32 - Math.clz32(radius))] ??= new Sheet())
      sheet.count++
      if (radius > sheet.reach) sheet.reach = radius
    }
    this.sheets = byLevel.filter(Boolean)
    let total = 0
    for (const sheet of this.sheets) {
      sheet.first = total
      total += sheet.size = Math.max(2 << (32 - Math.clz32(sheet.count)), 256)
      sheet.stride = Math.floor(Math.sqrt(sheet.size)) | 1
    }
    const starts = (this.starts = grown(this.starts, total + 1).fill(0, 0, total + 1))
    for (let i = 0; i < rows.length; i++) {
      if (slots[i] < 0) continue
      const sheet = byLevel[slots[i]]
      starts[(slots[i] = sheet.first + sheet.cellAt(x[rows[i]], y[rows[i]]))]++
    }
    for (let cell = 1; cell <= total; cell++) starts[cell] += starts[cell - 1]
    this.count = starts[total]
    for (let i = rows.length - 1; i >= 0; i--) if (slots[i] >= 0) slots[i] = --starts[slots[i]]
  }
}
