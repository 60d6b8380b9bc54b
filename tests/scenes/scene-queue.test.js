import { dialog, scene, widgets } from 'kata2d'
import { expect, test } from 'vitest'
import { BLUE, oneScene, play, RED, strip } from '../support/games.js'

const ask = (title, said) => ({ title, buttons: [{ text: 'OK', onClick: () => said.push(title) }] })

test.each(['main', 'middle'])('a scene pushed above %s as that is popped takes its place', async (name) => {
  const [middle, top, added] = ['middle', 'top', 'added'].map((each) => scene(each))
  const { player, world } = await oneScene()
  world.push(middle)
  world.push(top)
  await player.step()
  const gone = name === 'main' ? world.scene : middle
  world.pop(gone)
  world.push(added, undefined, { above: gone })
  await player.step()
  expect(player.scenes).toEqual(['main', 'middle', 'top'].map((each) => (each === name ? 'added' : each)))
})

test('two dialogs in a tick are both shown, and one that is asked for twice is shown once', async () => {
  const { player, world } = await oneScene({}, { use: [widgets] })
  const said = []
  for (const title of ['Level up', 'New hat', 'New hat']) world.push(dialog, ask(title, said))
  await player.step()
  while (player.scenes.length > 1) await player.tap('OK')
  expect(said).toEqual(['New hat', 'Level up'])
})

test('an answer closes its own dialog, and not one that is on its way', async () => {
  const { player, world } = await oneScene({}, { use: [widgets] })
  const said = []
  world.push(dialog, ask('First', said))
  await player.step()
  world.push(dialog, ask('Second', said))
  await player.operate('OK')
  await player.tap('OK')
  expect([said, player.scenes]).toEqual([['First', 'Second'], ['main']])
})

test.each(['pop', 'go'])(
  'an entry that is called off by %s releases its assets, but for those in use',
  async (how) => {
    const [own, common] = [strip([RED]), strip([BLUE])]
    const level = scene('level', { assets: [own, common], keepAssets: false })
    const home = scene('home', { assets: [common] })
    const player = await play(home, {}, { loadTicks: 5 })
    await player.step(10)
    const { world } = player
    world.push(level)
    await player.step(2)
    if (how === 'pop') world.pop(level)
    else world.go(home)
    await player.step(10)
    expect(() => player.world.data(own)).toThrow('is not loaded')
    expect(player.world.data(common).frames).toHaveLength(1)
    player.world.push(level)
    await player.step(10)
    expect(player.scenes).toEqual(['home', 'level'])
  },
)
