import { enter } from '../page.js'
import { findPath, navGrid, navigation } from 'kata2d'
import { answerOf, maps, nextSearch } from '../work/path.js'
import { start } from './start.js'

const grids = []

function setup(world) {
  for (const { walls } of maps)
    grids.push(
      world.spawn(navGrid({ width: walls[0].length, height: walls.length, blocked: (x, y) => walls[y][x] })),
    )
}

const { app, canvas } = await start({ setup }, [navigation])
enter({
  canvas,
  step() {
    const { map, from, to } = nextSearch()
    return answerOf(findPath(app.world, grids[map], from, to).cost)
  },
})
