import { viewportOf } from '../../../src/draw/viewport.js'
import type { Entity } from '../../../src/ecs/entity.js'
import { boundsOf, type Point } from '../../../src/maths/geometry.js'
import type { GameSettings } from '../../../src/world/feature.js'
import type { World } from '../../../src/world/types.js'
import {
  collidersOf,
  entitiesUnder,
  entityOf,
  hitAreasOf,
  originOf,
  outlineOf,
  worldsThat,
} from '../figures.js'
import { element } from './dom.js'

const COLLIDERS = {
  solid: '#00e5ff',
  oneWay: '#ffd400',
  trigger: '#c77dff',
  body: '#3cff3c',
  kinematic: '#ff8a00',
}
const HIT_AREA = '#ff4fd8'

/** How near a pick must come to an entity that has no shape, in CSS pixels. */
const REACH = 16

export interface Marks {
  readonly hitAreas: boolean
  readonly colliders: boolean
  readonly selected: Entity
  readonly hovered: Entity
  /** Whether to dim what lies outside the screen that the game believes it has. */
  readonly framed: boolean
}

/** A canvas over the game's. Drawing here, and not in the game, leaves its state and its draw calls alone. */
export class Overlay {
  readonly root = element('canvas', 'overlay')
  readonly #context = this.root.getContext('2d')!
  readonly #game: GameSettings
  readonly #canvas: HTMLCanvasElement

  constructor(game: GameSettings, canvas: HTMLCanvasElement) {
    this.#game = game
    this.#canvas = canvas
    this.root.ariaHidden = 'true'
  }

  entitiesAt(worlds: readonly World[], { clientX, clientY }: MouseEvent): Entity[] {
    const { box, scale, x, y } = this.#measure()
    const point = { x: (clientX - box.x - x) / scale, y: (clientY - box.y - y) / scale }
    return entitiesUnder(worlds, point, REACH / scale)
  }

  draw(worlds: readonly World[], marks: Marks): void {
    const { root } = this
    const context = this.#context
    const { box, scale, x, y, clip } = this.#measure()
    for (const side of ['left', 'top', 'width', 'height'] as const) root.style[side] = `${box[side]}px`
    for (const side of ['width', 'height'] as const) {
      const pixels = Math.round(box[side] * devicePixelRatio)
      if (root[side] !== pixels) root[side] = pixels
    }
    context.clearRect(0, 0, root.width, root.height)
    context.save()
    context.beginPath()
    context.scale(devicePixelRatio, devicePixelRatio)
    context.rect(...clip)
    context.clip()
    const place = (point: Point) => ({ x: x + point.x * scale, y: y + point.y * scale })
    const stroke = (outlines: readonly (readonly Point[])[], color: string, width = 1.5) => {
      context.beginPath()
      for (const outline of outlines) {
        outline.map(place).forEach((to, i) => context[i ? 'lineTo' : 'moveTo'](to.x, to.y))
        context.closePath()
      }
      // The dark edge keeps a line visible on any picture.
      Object.assign(context, { strokeStyle: '#0008', lineWidth: width + 2, lineJoin: 'round' }).stroke()
      Object.assign(context, { strokeStyle: color, lineWidth: width, fillStyle: `${color}22` }).stroke()
      context.fill()
    }

    if (marks.framed) {
      const { screen } = worlds[0]
      const corner = place(screen)
      context.rect(corner.x - 0.5, corner.y - 0.5, screen.width * scale + 1, screen.height * scale + 1)
      context.fillStyle = '#0b0d12d9'
      context.fill('evenodd')
    }
    const drawn = worldsThat(worlds, 'draw')
    if (marks.colliders) {
      const colliders = drawn.flatMap(collidersOf)
      for (const [kind, color] of Object.entries(COLLIDERS))
        stroke(
          colliders.flatMap((each) => (each.kind === kind ? [each.points] : [])),
          color,
        )
    }
    if (marks.hitAreas) stroke(worldsThat(worlds, 'input').flatMap(hitAreasOf), HIT_AREA)
    for (const [key, color] of [
      [marks.hovered, '#ffffff'],
      [marks.selected, '#ffd866'],
    ] as const) {
      const found = entityOf(worlds, key)
      if (!found || !drawn.includes(found.world)) continue
      const { world, entity } = found
      const row = world.table.rowOf(entity)
      const origin = originOf(world, row)
      const outline = outlineOf(world, row)
      const arm = 5 / scale
      const cross = origin
        ? [0, 1].map((i) => [-arm, arm].map((by) => ({ x: origin.x + by * i, y: origin.y + by * (1 - i) })))
        : []
      stroke([outline, ...cross], color, 2)
      const points = outline.length ? outline : cross.flat()
      if (points.length) this.#label(`#${entity}`, place(boundsOf(points)), color)
    }
    context.restore()
  }

  #label(text: string, corner: Point, color: string): void {
    const context = this.#context
    context.font = '600 11px system-ui, sans-serif'
    const [x, y] = [Math.max(corner.x - 1, 0), Math.max(corner.y - 19, 0)]
    context.fillStyle = color
    context.beginPath()
    context.roundRect(x, y, context.measureText(text).width + 10, 16, 4)
    context.fill()
    context.fillStyle = '#14161c'
    context.fillText(text, x + 5, y + 12)
  }

  /** The game's canvas in the window, and the way from logical pixels to CSS pixels within it. */
  #measure() {
    const canvas = this.#canvas
    const box = canvas.getBoundingClientRect()
    const { scale, x, y, clip } = viewportOf(this.#game, canvas.width, canvas.height)
    const ratio = box.width / canvas.width
    const area = [clip.x * ratio, clip.y * ratio, clip.width * ratio, clip.height * ratio] as const
    return { box, scale: scale * ratio, x: x * ratio, y: y * ratio, clip: area }
  }
}
