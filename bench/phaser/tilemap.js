import { enter, options } from '../page.js'
import { LAYERS, mapUrl, scrollAt, tilesUrl } from '../work/tilemap.js'
import { start } from './start.js'

function preload(load) {
  load.image('tiles', tilesUrl())
  load.tilemapTiledJSON('map', mapUrl(options.count))
}

function create(scene) {
  const map = scene.make.tilemap({ key: 'map', insertNull: true })
  const tileset = map.addTilesetImage('tiles')
  for (const name of Object.keys(LAYERS)) map.createLayer(name, tileset, 0, 0, options.gpu)
  let step = 0
  scene.events.on('update', () => {
    const { x, y } = scrollAt(++step)
    scene.cameras.main.setScroll(x, y)
  })
}

enter(await start({ preload, create }, { antialias: false }))
