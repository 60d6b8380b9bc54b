// Reads grids as text: NAME.map draws the cells, and each line of NAME.map.scen is a search with its best length.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The maps in `grids` under a folder. There are none if it is not given. */
export function readGrids(root) {
  const folder = root && join(root, 'grids')
  if (!folder || !existsSync(folder)) return []
  const linesOf = (name) => readFileSync(join(folder, name), 'utf8').trim().split(/\r?\n/)
  const names = readdirSync(folder).filter((name) => name.endsWith('.map'))
  return names.toSorted().map((name) => {
    const lines = linesOf(name)
    const walls = lines
      .slice(lines.indexOf('map') + 1)
      .map((line) => Array.from(line, (cell) => +!'.GS'.includes(cell)))
    const searches = linesOf(`${name}.scen`)
      .slice(1)
      .map((line) => {
        const [x, y, toX, toY, length] = line.split(/\s+/).slice(-5).map(Number)
        return { from: { x, y }, to: { x: toX, y: toY }, length }
      })
    return { name, walls, searches }
  })
}
