// Where a project's levels are, and which of them touch.
import type { Datum } from '../../../src/extend/index.js'
import { checkLevelCount } from '../levels/level-set.js'
import type { Level, Neighbour } from '../levels/types.js'
import { fieldsOf } from './fields.js'
import type { ListedLevel, Project } from './types.js'
import { lengthOf, MAX_PIXELS, pixelsOf } from './values.js'

const SIDES = /* @__PURE__ */ new Map<string, Neighbour['side']>([
  ['o', 'overlap'],
  ['>', 'above'],
  ['<', 'below'],
])

export function listLevels(root: Datum): ListedLevel[] {
  const worlds = lengthOf(root.get('worlds')) ? root.get('worlds').list() : [root]
  checkLevelCount(worlds.reduce((sum, world) => sum + lengthOf(world.get('levels')), 0))
  const listed = worlds.flatMap((world) =>
    world
      .get('levels')
      .list()
      .map((json) => ({
        json,
        name: json.get('identifier').string(),
        world: world.get('identifier').string(''),
        layout: world.get('worldLayout').string(''),
      })),
  )
  const counts = new Map<string, number>()
  for (const { name } of listed) counts.set(name, (counts.get(name) ?? 0) + 1)
  const taken = new Set<string>()
  return listed.map((level) => {
    const name = counts.get(level.name)! > 1 ? `${level.world}/${level.name}` : level.name
    if (taken.has(name)) level.json.get('identifier').refuse('a name that no other level of its world has')
    taken.add(name)
    return { ...level, name }
  })
}

export function describeLevels(listed: readonly ListedLevel[], project: Project): Level[] {
  const levels: Level[] = []
  listed.forEach(({ json, name, world, layout }, at) => {
    const [before, after] = [at - 1, at + 1].map((other) => (listed[other]?.world === world ? other : -1))
    const last: Level | undefined = levels[before]
    const [across, down] = [layout === 'LinearHorizontal', layout === 'LinearVertical']
    // A linear world saves neither places nor neighbours.
    const inLine = [
      { name: listed[before]?.name, side: across ? 'w' : 'n' } as const,
      { name: listed[after]?.name, side: across ? 'e' : 's' } as const,
    ]
    const place =
      across || down
        ? { x: last && across ? last.x + last.width : 0, y: last && down ? last.y + last.height : 0 }
        : { x: pixelsOf(json.get('worldX'), 0), y: pixelsOf(json.get('worldY'), 0) }
    levels.push({
      name,
      world,
      ...place,
      width: json.get('pxWid').count(MAX_PIXELS),
      height: json.get('pxHei').count(MAX_PIXELS),
      depth: json.get('worldDepth').number(0),
      properties: fieldsOf(json, project.gridSize, project),
      neighbours:
        across || down ? inLine.filter((each) => each.name !== undefined) : savedNeighbours(json, project),
    })
  })
  return levels
}

function savedNeighbours(level: Datum, { levelNames }: Project): Neighbour[] {
  return level
    .get('__neighbours')
    .list()
    .flatMap((neighbour) => {
      const name = levelNames.get(neighbour.get('levelIid').string(''))
      const written = neighbour.get('dir')
      const dir = written.string()
      const side = /^([ns][ew]?|[ew])$/.test(dir) ? (dir as Neighbour['side']) : SIDES.get(dir)
      return name === undefined ? [] : { name, side: side ?? written.refuse('a direction') }
    })
}
