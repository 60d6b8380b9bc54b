import { enter, options } from '../page.js'
import { fontImageUrl, fontUrl, labelPlace, labelText } from '../work/text.js'
import { start } from './start.js'

function create(scene) {
  const labels = Array.from({ length: options.count }, (_, label) => {
    const { x, y } = labelPlace(label)
    return scene.add.bitmapText(x, y, 'digits', labelText(label, 0))
  })
  let step = 0
  scene.events.on('update', () => {
    step++
    for (let label = 0; label < labels.length; label++) labels[label].setText(labelText(label, step))
  })
}

enter(await start({ preload: (load) => load.bitmapFont('digits', fontImageUrl(), fontUrl()), create }))
