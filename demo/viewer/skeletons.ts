import { Box, Transform, type World } from 'kata2d'
import { Skeleton, skeleton } from 'kata2d/spine'
import { spawnCards } from './cards.js'
import { BACKDROP, counted, type Subject, type View } from './subject.js'

const SIDE = 200
/** Each card is posed in every tick. */
const MAX_SKELETONS = 100

/** Of the atlases at hand, the one whose path begins most like the skeleton's. */
function atlasFor(url: string, files: Record<string, string>): string | undefined {
  const paths = Object.keys(files)
  const own = paths.find((path) => files[path] === url) ?? ''
  const likeness = (path: string) => [...path, ''].findIndex((letter, at) => letter !== own[at])
  const atlases = paths.filter((path) => /\.atlas(\.txt)?$/i.test(path))
  const [best] = atlases.toSorted((a, b) => likeness(b) - likeness(a) || a.length - b.length)
  return best && files[best]
}

export function skeletonSubject(url: string, files: Record<string, string>): Subject {
  const data = skeleton(url, { files, atlas: atlasFor(url, files) })

  function card(world: World, animation: string, skin: string, title: string, detail: string) {
    const { x, y, width, height } = world.data(data).bounds
    const scale = (SIDE * 0.75) / (Math.max(width, height) || 500)
    const place = { x: -(x + width / 2) * scale, y: -(y + height / 2) * scale, scaleX: scale, scaleY: scale }
    const picture = [
      Box({ width: SIDE, height: SIDE, color: BACKDROP }),
      [Transform({ ...place, z: 1 }), Skeleton({ data, animation, skin })],
    ]
    return { picture, title, detail }
  }

  return {
    asset: data,
    facts(world) {
      const { version, animations, bones, skins } = world.data(data)
      const cut =
        Math.max(animations.size, skins.length) > MAX_SKELETONS
          ? [`the first ${MAX_SKELETONS} are shown`]
          : []
      const counts = [
        counted(bones.length, 'bone'),
        counted(animations.size, 'animation'),
        counted(skins.length, 'skin'),
      ]
      return [version, ...counts, ...cut]
    },
    views(world) {
      const { animations, skins } = world.data(data)
      // The default skin of a skeleton that has others is often only what they share.
      const outfits = skins.filter((name) => name !== 'default')
      const [skin = ''] = outfits
      const view = (title: string, cards: ReturnType<typeof card>[]): View[] =>
        cards.length ? [{ title, maxZoom: 3, show: (at) => spawnCards(at, cards, SIDE) }] : []
      const moving = [...animations].slice(0, MAX_SKELETONS).map(([name, { durationMs, events }]) => {
        const detail = `${+(durationMs / 1000).toFixed(2)} s${events.length ? ` · ${counted(events.length, 'event')}` : ''}`
        return card(world, name, skin, name, detail)
      })
      const dressed = outfits.slice(0, MAX_SKELETONS).map((name) => card(world, '', name, name, ''))
      return [
        ...view('Animations', moving),
        ...view('Skins', dressed),
        ...view('Setup pose', [card(world, '', skin, 'Setup pose', skin)]),
      ]
    },
  }
}
