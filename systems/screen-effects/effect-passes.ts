import { ScreenEffect } from '../../components/screen-effects/screen-effect.js'
import { clamp } from '../../core.js'
import {
  blurred,
  glidingUniforms,
  halfSize,
  labDrawer,
  Placement,
  type BasePass,
  type Lab,
  type LabImage,
  type Pass,
  type RawWorld,
} from '../../src/extend/index.js'
import { BRIGHT, GRADE, stepOfShader, type Grading } from './paint/steps.js'

type Values = Grading & Record<'glowThreshold' | 'glowRadius', number>

/** An effect's pass, which runs its shaders and then its grading and glow over all that has been drawn. */
export function effectPasses(world: RawWorld, row: number, base: BasePass): Pass[] {
  const { visible, alpha } = world.cached(Placement).of(row)
  if (!visible || alpha <= 0) return []
  const shaders = world.table
    .componentsOf(row)
    .filter(({ requires, fields }) => requires.includes(ScreenEffect) && fields.has('fragment'))
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map((each) => ({
      step: stepOfShader(each.name, each.fields.get('fragment')!.initial as string),
      uniformsAt: glidingUniforms(world, row, each, base.rendering),
    }))
  const gradingAt = glidingUniforms(world, row, ScreenEffect, base.rendering) as (blend: number) => Values
  const grades = [0, 1].some((blend) => !changesNothing(gradingAt(blend)))
  if (!grades && !shaders.length) return []
  const drawer = labDrawer((lab, _, viewport) => {
    const { scale, x, y } = viewport
    const { blend } = lab.painter.moment
    const area = viewport.clip
    const screen = [area.x - x, area.y - y, area.width, area.height].map((pixels) => pixels / scale)
    let image = lab.grab(area, viewport)
    for (const { step, uniformsAt } of shaders)
      image = lab.run(step, { ...uniformsAt(blend), screen, scale_: scale, alpha_: alpha }, [image])
    if (grades) image = graded(lab, image, { ...gradingAt(blend), alpha }, scale)
    lab.show(image, area, area, viewport, 'replace')
  })
  return [{ ...base, drawer }]
}

function changesNothing({ brightness, contrast, saturation, hue, tint, vignette, glow }: Values): boolean {
  return (
    [brightness, contrast, saturation, ...tint].every((value) => value === 1) && !hue && !vignette && !glow
  )
}

function graded(lab: Lab, image: LabImage, values: Values, scale: number): LabImage {
  const { glow, glowThreshold, glowRadius } = values
  const light =
    glow > 0
      ? blurred(
          lab,
          lab.run(BRIGHT, { glowThreshold }, [image], halfSize(image)),
          clamp(glowRadius * scale, 1, 512) / 2,
        )
      : { image, shrink: 1 }
  return lab.run(GRADE, { ...values, shrink: light.shrink * 2, size: [image.width, image.height] }, [
    image,
    light.image,
  ])
}
