import { enter, options } from '../page.js'
import { system, tiledMap, tilemap, tilemaps } from 'kata2d'
import { HEIGHT, WIDTH } from '../work/screen.js'
import { mapUrl, scrollAt } from '../work/tilemap.js'
import { start } from './start.js'

const map = tiledMap(mapUrl(options.count), { smooth: false })

let step = 0
const scroll = system('scroll', ({ camera }) => {
  const { x, y } = scrollAt(++step)
  camera.x = x + WIDTH / 2
  camera.y = y + HEIGHT / 2
})

const setup = (world) => void world.spawn(tilemap({ map }))

enter(await start({ assets: [map], systems: [scroll], setup }, [tilemaps]))
