import {
  component,
  Transform,
  type Component,
  type Entity,
  type Point,
  type Rect,
  type ShaderOptions,
} from '../../core.js'
import {
  apply,
  boundsOf,
  checkOptions,
  checkShader,
  fail,
  Placement,
  Shape,
  unapply,
  type Matrix,
  type RawWorld,
  type Uniforms,
} from '../../src/extend/index.js'
import { Sources } from './sources.js'
import { inverseRows, treats } from './treated.js'

/** The GLSL of a `material`, its uniforms, and how far it draws outside its entity. */
export interface MaterialOptions<T> extends ShaderOptions<T> {
  /** In the entity's own pixels. The default is 0. */
  readonly padding?: number
}

/** Defines a component that puts an entity and its children through a fragment shader, whose uniforms are its fields. */
/* @__NO_SIDE_EFFECTS__ */
export function material<T extends Record<keyof T, number | boolean> = Record<never, never>>(
  name: string,
  options: MaterialOptions<T>,
): Component<T> {
  const owner = `Material '${name}'`
  checkOptions(owner, options, 'uniforms colors fragment padding')
  checkShader(owner, options, 'bounds')
  const { uniforms = {} as T, colors, fragment: source, padding = 0 } = options
  if (!(padding >= 0 && padding < Infinity)) fail(`${owner} needs a padding from 0 up, not ${padding}.`)
  // `#line` makes an error count lines as the author does.
  const glsl = `vec4 pixel(vec2 point_) {
  vec2 at_ = vec2(dot(toX_, vec3(point_, 1)), dot(toY_, vec3(point_, 1)));
  return at_ == clamp(at_, vec2(0), sizes_[0].xy) ? first_(at_) : vec4(0);
}
#line 1
${source}
vec4 run_(vec2 at) { return effect(vec2(dot(fromX_, vec3(at, 1)), dot(fromY_, vec3(at, 1)))); }`
  const step = { glsl, author: { name: owner, source } }
  const traits = treats<Uniforms>({
    order: 0,
    reach: () => padding,
    more(world, entity) {
      const { x, y, width, height } = familyBounds(world, entity)
      return { bounds: [x, y, width, height] }
    },
    apply({ lab, image, matrix }, values) {
      const { a, b, c, d, x, y } = matrix
      const [fromX, fromY] = inverseRows(matrix)
      return lab.run(step, { ...values, toX_: [a, c, x], toY_: [b, d, y], fromX_: fromX, fromY_: fromY }, [
        image,
      ])
    },
  })
  return component<T>(name, uniforms, { requires: [Transform], colors, traits })
}

/** Around all that an entity and its children draw, in its own space. */
function familyBounds(world: RawWorld, entity: Entity): Rect {
  const placement = world.cached(Placement)
  const origin: Matrix = { ...placement.of(world.rowOf(entity)) }
  const points: Point[] = []
  world.cached(Sources).eachShown(world.rowOf(entity), (row) => {
    const shape = world.cached(Shape).of(row, true, true)
    const outline = shape.width || shape.points ? shape.outline() : []
    for (const point of outline) points.push(unapply(origin, apply(placement.of(row), point)))
  })
  return boundsOf(points.length ? points : [{ x: 0, y: 0 }])
}
