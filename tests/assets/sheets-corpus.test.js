import { basename } from 'node:path'
import { AnimationFrames, aseprite, atlas, Sprite, Transform } from 'kata2d'
import { describe, expect, test } from 'vitest'
import { casesOf, corpus } from '../support/corpus.js'
import { colorAt } from '../support/pixels.js'
import { blankPng, dataUrl, withAsset } from '../support/sheets.js'

const numbers = ({ x, y, width, height }) => [x, y, width, height]

/** Loads a case, and checks its sample of frames against their numbers and their pixels. */
async function checked(expected) {
  const { format, entry, pages } = expected
  const image = pages[0].file ? undefined : pages.map(() => dataUrl(blankPng(2048, 2048), 'image/png'))
  const sheet = { atlas, aseprite }[format](entry, { image })
  const { player, world, data } = await withAsset(sheet, corpus, { width: 1024, height: 512 })
  expect(data.frames).toHaveLength(expected.frameCount)

  const shown = world.spawn(Transform, Sprite({ sheet, anchorX: 0, anchorY: 0 }))
  for (const sample of expected.frames) {
    const frame = data.frames[sample.index]
    const [[x, y, width, height], pad] = [sample.rect, sample.innerPadding ?? 0]
    const { top, right, bottom, left } = sample.borders ?? {}
    expect(frame).toMatchObject({ name: sample.name, rotated: sample.rotated })
    expect(numbers(frame.source)).toEqual([x + pad, y + pad, width - 2 * pad, height - 2 * pad])
    expect(numbers(frame.inner)).toEqual([...sample.offset, ...sample.size.map((side) => side - 2 * pad)])
    expect([frame.width, frame.height]).toEqual(sample.sourceSize)
    expect([frame.pivotX, frame.pivotY]).toEqual(sample.pivot ?? [0.5, 0.5])
    expect(frame.borders).toEqual(sample.borders && [top, right, bottom, left])
    if (image) continue
    expect(basename(frame.texture.url)).toBe(basename(pages[sample.page].file))
    world.get(shown, Sprite).frame = sample.name
    await player.step()
    const shot = await player.screenshot()
    for (const [across, down, r, g, b] of sample.probes ?? [])
      expect(colorAt(shot, across, down), sample.name).toBe((r << 16) | (g << 8) | b)
  }

  return { sheet, player, world, data }
}

describe.skipIf(!corpus)('real files', () => {
  test.each(casesOf('atlas'))('%s', async (_, expected) => {
    const { data } = await checked(expected)
    const trimmed = data.frames.filter(
      ({ inner, width, height }) => inner.width !== width || inner.height !== height,
    )
    expect(trimmed).toHaveLength(expected.trimmedCount)
    expect(data.frames.filter(({ rotated }) => rotated)).toHaveLength(expected.rotatedCount)
    for (const [name, frames] of Object.entries(expected.animations ?? {}))
      expect(data.clips.get(name).frames).toEqual(frames)
  })

  test.each(casesOf('aseprite'))('%s', async (_, expected) => {
    const { sheet, player, world, data } = await checked(expected)
    const slices = [...data.slices].map(([name, slice]) => ({
      name,
      data: slice.data || null,
      keys: slice.keys.map(({ frame, bounds }) => ({ frame, bounds: numbers(bounds) })),
    }))
    expect(slices).toEqual(expected.slices ?? [])
    expect(data.clips.size).toBe(expected.tags.length)

    // Every tag is played, and so is the whole sheet, and each tick is checked against the clock.
    const clips = [...data.clips.keys(), '']
    const films = [...expected.tags, { sequence: [...data.frames.keys()] }].map((tag, index) => ({
      frames: tag.played ?? tag.sequence,
      ends: !!tag.repeat,
      entity: world.spawn(Sprite({ sheet }), AnimationFrames({ clip: clips[index] })),
    }))
    for (let tick = 0; tick < 200; tick++) {
      await player.step()
      for (const { frames, ends, entity } of films) {
        let [at, time] = [0, tick * 100]
        while ((time -= 3 * expected.durations[frames[at % frames.length]]) >= 0) at++
        expect(world.get(entity, Sprite).frame).toBe(
          frames[ends ? Math.min(at, frames.length - 1) : at % frames.length],
        )
      }
    }
  })
})
