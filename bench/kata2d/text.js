import { enter, options } from '../page.js'
import { bitmapFont, system, Text, Transform } from 'kata2d'
import { fontImageUrl, fontUrl, labelPlace, labelText } from '../work/text.js'
import { start } from './start.js'

const font = bitmapFont(fontUrl(), { files: { 'digits.png': fontImageUrl() } })

let step = 0
const relabel = system('relabel', (world) => {
  let label = 0
  step++
  world.each([Text], (text) => {
    text.text = labelText(label++, step)
  })
})

function setup(world) {
  for (let label = 0; label < options.count; label++)
    world.spawn(
      Transform(labelPlace(label)),
      Text({ text: labelText(label, 0), font, align: 'left', anchorY: 0 }),
    )
}

enter(await start({ assets: [font], systems: [relabel], setup }))
