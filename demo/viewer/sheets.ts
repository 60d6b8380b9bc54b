import { AnimationFrames, Box, Circle, Line, sheetFrame, Sprite, Transform } from 'kata2d'
import type { Clip, Frame, Part, Sheet, World } from 'kata2d'
import { CARD_ZOOM, MAX_CARDS, spawnCards, type Card } from './cards.js'
import { BACKDROP, counted, sized, type Subject, type View } from './subject.js'

const SIDE = 128
const GUIDE = 0xffc857

/** Small art is enlarged by a whole number, so that its pixels stay even. */
function scaleFor({ width, height }: { width: number; height: number }): number {
  const scale = SIDE / Math.max(width, height, 1)
  return scale > 1 ? Math.floor(scale) : scale
}

/** The frame on its untrimmed rectangle, with its pivot and its nine-slice borders marked. */
function frameCard(world: World, sheet: Sheet, key: number | string): Card {
  const frame = sheetFrame(world, sheet, key)
  const scale = scaleFor(frame)
  const [width, height] = [frame.width * scale, frame.height * scale]
  const guide = (x: number, y: number, toX: number, toY: number): Part => [
    Transform({ x: x - width / 2, y: y - height / 2, z: 1 }),
    Line({ toX, toY, thickness: 1, color: GUIDE }),
  ]
  const picture: Part[] = [
    Box({ width, height, color: BACKDROP }),
    [
      Transform({ scaleX: scale, scaleY: scale, z: 1 }),
      Sprite({ sheet, frame: key, anchorX: 0.5, anchorY: 0.5 }),
    ],
  ]
  if (frame.borders) {
    const [top, right, bottom, left] = frame.borders.map((edge) => edge * scale)
    picture.push(guide(0, top, width, 0), guide(0, height - bottom, width, 0))
    picture.push(guide(left, 0, 0, height), guide(width - right, 0, 0, height))
  }
  if (frame.pivotX !== 0.5 || frame.pivotY !== 0.5) {
    picture.push([
      Transform({ x: (frame.pivotX - 0.5) * width, y: (frame.pivotY - 0.5) * height, z: 1 }),
      Circle({ radius: 4, color: GUIDE, outline: 1, outlineColor: 0x14161c }),
    ])
  }
  return { picture, title: frame.name ?? `${key}`, detail: sized(frame) }
}

/** The rectangle that holds all of these frames when their pivots are at the origin. */
function reachOf(frames: readonly Frame[]) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const { width, height, pivotX, pivotY } of frames) {
    left = Math.min(left, -pivotX * width)
    top = Math.min(top, -pivotY * height)
    right = Math.max(right, (1 - pivotX) * width)
    bottom = Math.max(bottom, (1 - pivotY) * height)
  }
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top }
}

/** With no clip, it plays the whole sheet. One that ends is started again. */
function clipCard(world: World, sheet: Sheet, name = '', clip?: Clip): Card {
  const frames = clip?.frames.map((key) => sheetFrame(world, sheet, key)) ?? world.data(sheet).frames
  const reach = reachOf(frames)
  const scale = scaleFor(reach)
  const playing = (): Part =>
    AnimationFrames({
      clip: name,
      onFinish(_, entity) {
        if (world.get(entity, AnimationFrames).finished) world.add(entity, playing())
      },
    })
  const place = Transform({ x: -reach.x * scale, y: -reach.y * scale, z: 1, scaleX: scale, scaleY: scale })
  const notes = [counted(frames.length, 'frame'), clip?.mode, clip?.repeat && `×${clip.repeat}`]
  return {
    picture: [Box({ width: SIDE, height: SIDE, color: BACKDROP }), [place, Sprite({ sheet }), playing()]],
    title: name || 'Every frame',
    detail: notes.filter(Boolean).join(' · '),
  }
}

export function sheetSubject(sheet: Sheet): Subject {
  const view = <T>(title: string, items: readonly T[], card: (world: World, item: T) => Card): View[] => {
    const cards = (world: World) => items.slice(0, MAX_CARDS).map((item) => card(world, item))
    return items.length
      ? [{ title, maxZoom: CARD_ZOOM, show: (world) => spawnCards(world, cards(world), SIDE) }]
      : []
  }
  return {
    asset: sheet,
    facts(world) {
      const { frames, clips, slices } = world.data(sheet)
      const cut = frames.length > MAX_CARDS ? ` (the first ${MAX_CARDS} are shown)` : ''
      const facts = [counted(frames.length, 'frame') + cut, counted(clips.size, 'clip')]
      return slices?.size ? [...facts, counted(slices.size, 'slice')] : facts
    },
    views(world) {
      const { frames, clips, slices } = world.data(sheet)
      const drawn = [...(slices ?? [])].filter(([, slice]) => slice.frame).map(([name]) => name)
      // Only Aseprite has slices, and only its sheets are timed as a whole.
      const plays: [string?, Clip?][] = clips.size || !slices || frames.length < 2 ? [...clips] : [[]]
      const stills = view('Frames', [...frames.keys()], (at, index) => frameCard(at, sheet, index))
      const moving = view('Clips', plays, (at, [name, clip]) => clipCard(at, sheet, name, clip))
      return [
        ...(slices ? [...moving, ...stills] : [...stills, ...moving]),
        ...view('Slices', drawn, (at, name) => frameCard(at, sheet, name)),
      ]
    },
  }
}

export function imageSubject(sheet: Sheet): Subject {
  function show(world: World) {
    const { width, height } = sheetFrame(world, sheet, 0)
    world.spawn(Box({ width, height, color: BACKDROP }), Sprite({ sheet }))
    return { x: -width / 2, y: -height / 2, width, height }
  }
  return {
    asset: sheet,
    facts: (world) => [sized(sheetFrame(world, sheet, 0))],
    views: () => [{ title: 'Image', show }],
  }
}
