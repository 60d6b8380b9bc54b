import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { button, scene, sheet, slide } from 'kata2d'
import { describe, expect, onTestFinished, test } from 'vitest'
import { BLUE, RED, strip, stripUrl, watcher } from '../support/games.js'
import { colorAt } from '../support/pixels.js'
import { ui } from '../support/ui.js'

const shown = async (player) => colorAt(await player.screenshot(), 20, 300)

describe('a scene that does not keep its assets', () => {
  const image = strip([RED])
  const level = scene('level', { background: image, keepAssets: false })
  const menu = scene('menu', { background: BLUE })

  async function inLevel() {
    const loads = []
    const { player } = await ui([], {}, { loadTicks: (url) => (loads.push(url), 2) })
    const go = async (next, transition) => {
      player.world.go(next, undefined, { transition })
      await player.step()
    }
    await go(level)
    await player.settle()
    return { player, loads, go }
  }

  test('loads them again on re-entry, but not on a restart', async () => {
    const { player, loads, go } = await inLevel()
    await go(level)
    expect(loads).toHaveLength(1)
    await go(menu)
    await go(level)
    await player.settle()
    expect([loads.length, await shown(player)]).toEqual([2, RED])
  })

  test('leaves those that a scene below lists', async () => {
    const { player, loads } = await inLevel()
    player.world.push(scene('above', { assets: [image], keepAssets: false }))
    await player.step()
    player.world.pop()
    await player.step()
    expect([loads.length, await shown(player)]).toEqual([1, RED])
  })

  test('has them until its transition is over', async () => {
    const { player, loads, go } = await inLevel()
    await go(menu, slide())
    expect(await shown(player)).toBe(RED)
    await player.settle()
    await go(level)
    expect(loads).toHaveLength(2)
  })

  test.each([1, 2])('gets them back after %i restores in a row', async (count) => {
    const { player, go } = await inLevel()
    const [snapshot, hash] = [player.snapshot(), player.hash()]
    await go(menu)
    for (let done = 0; done < count; done++) player.restore(snapshot)
    expect([await shown(player), player.hash()]).toEqual([RED, hash])
  })
})

test('a game’s own loading screen sees progress and failure, and its retry gets in once the file is there', async () => {
  const assets = mkdtempSync(join(tmpdir(), 'kata2d-loading-'))
  onTestFinished(() => rmSync(assets, { recursive: true }))
  const { seen, systems } = watcher(({ loading }) => `${loading.progress} ${loading.failed}`)
  const loading = scene('wait', {
    systems,
    setup: (world) => world.spawn(button({ text: 'Again', x: 200, y: 300, onClick: () => world.retry() })),
  })
  const loadTicks = (url) => (url === 'late.png' ? 5 : 2)
  const { player, world } = await ui([], {}, { assets, loadTicks }, { loading })
  world.go(scene('level', { assets: [strip([BLUE])], background: sheet('late.png') }))
  await expect(player.step(10)).rejects.toThrow("Could not load 'late.png'")
  await player.step()
  expect([...new Set(seen)]).toEqual(['0 false', '0.5 false', '0.5 true'])
  writeFileSync(join(assets, 'late.png'), Buffer.from(stripUrl([RED]).split(',')[1], 'base64'))
  await player.tap('Again')
  await player.settle()
  expect([player.scenes, await shown(player)]).toEqual([['level'], RED])
})

test('a scene that failed to load and was given up is tried afresh the next time', async () => {
  const assets = mkdtempSync(join(tmpdir(), 'kata2d-loading-'))
  onTestFinished(() => rmSync(assets, { recursive: true }))
  const level = scene('level', { background: sheet('late.png') })
  const { player, world } = await ui([], {}, { assets })
  world.go(level)
  await expect(player.step()).rejects.toThrow("Could not load 'late.png'")
  player.world.go(scene('menu'))
  await player.step()
  writeFileSync(join(assets, 'late.png'), Buffer.from(stripUrl([RED]).split(',')[1], 'base64'))
  player.world.go(level)
  await player.step()
  expect(player.scenes).toEqual(['level'])
})

test('the plain screen announces a failure, and the pad reaches its Retry', async () => {
  const { player, world } = await ui()
  world.go(scene('level', { assets: [sheet('no/such.png')] }))
  await expect(player.step()).rejects.toThrow('Could not load')
  await player.step(3)
  await player.press('PadA')
  expect([player.announcements, player.focused.label]).toEqual([['Loading failed'], 'Retry'])
})
