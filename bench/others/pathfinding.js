import { enter } from '../page.js'
import PF from 'pathfinding'
import { answerOf, maps, nextSearch } from '../work/path.js'

const grids = maps.map(({ walls }) => new PF.Grid(walls))
const finder = new PF.JumpPointFinder({
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
})

enter({
  canvas: document.createElement('canvas'),
  // A search spoils its grid, so the library's guide has each one made on a clone.
  step() {
    const { map, from, to } = nextSearch()
    return answerOf(PF.Util.pathLength(finder.findPath(from.x, from.y, to.x, to.y, grids[map].clone())))
  },
})
