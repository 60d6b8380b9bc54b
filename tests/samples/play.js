// Plays the sample game, and stores what it leaves in a folder of this release's own.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { saveState, Volume } from 'kata2d'
import { launch } from 'kata2d/testing'
import game from './game.js'
import { assets, describeBuiltIns, FOLDER, observe, SAVE_KEY, versions } from './observe.js'

const { name, engine, state } = await versions()
const folder = `${FOLDER}/${name}`
if (existsSync(folder)) {
  console.error(
    `${folder} is there already. Raise the number of what has changed, as docs/reliability.md says.`,
  )
  process.exit(1)
}
const files = {}
const seen = {}

function keepRecording(file, player) {
  files[file] = JSON.stringify(player.recording())
  seen[file] = observe(player)
}

async function keepState(file, player) {
  files[file] = saveState(player.world)
  const opened = await launch(game, { assets, state: files[file] })
  const first = observe(opened)
  await opened.step(30)
  seen[file] = { first, later: observe(opened), hash: opened.hash() }
}

const first = await launch(game, { assets })
await first.type('Name', 'Zoë 名😀')
first.world.shared(Volume).music = 0.25
await first.tap('Toggle')

const player = await launch(game, { assets, seed: 7, loadTicks: 3, storage: first.storage })
await keepState('state-loading.json', player)
await player.settle()
await player.tap('Toggle')
await player.operate('Slider', 0.75)
await player.type('Name', 'Bo')
await player.tap('B')
await player.wheel('Row 1', { deltaY: 100 })
await player.press('Tab')
await player.tap('Ask')
await keepState('state-dialog.json', player)
await player.settle()
await player.tap('Yes')
await player.settle()
await player.tap('Play')
await player.settle()
player.resize({ width: 390, height: 844, insets: [47, 0, 34, 0] })
player.move({ x: 5, y: 5 })
player.axis('TiltX', 0.3)
await player.swipe('left')
await player.pinch({ scale: 1.5, rotation: 1 })
await player.drag('Counter', 'Tray')
await player.step(20)
player.keyDown('ArrowRight')
player.down({ x: 100, y: 200 })
await player.step(2)
player.move({ x: 160.5, y: 230.25 })
await player.step(2)
await keepState('state-playing.json', player)
player.cancel()
player.blur()
await player.step()
player.deactivate()
await player.step()
keepRecording('recording.json', player)
files['save.json'] = player.storage.getItem(SAVE_KEY)
seen['save.json'] = observe(player)

const back = await launch(game, { assets, storage: player.storage })
await back.step(5)
back.deactivate()
back.activate()
await back.tap('Back')
await back.step(40)
keepRecording('recording-resumed.json', back)

files['expected.json'] = JSON.stringify({ engine, state, seen, builtIns: describeBuiltIns() })
mkdirSync(folder)
for (const [file, text] of Object.entries(files)) writeFileSync(`${folder}/${file}`, text)
console.log(`Wrote ${folder}.`)
