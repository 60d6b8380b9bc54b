import { Puppets, skeletonDrawing } from '../../components/spine/paint/puppets.js'
import { rigOf } from '../../components/spine/rig.js'
import { OnBone, Skeleton, skinsIn } from '../../components/spine/skeleton.js'
import { feature, Parent, system, type Entity } from '../../core.js'
import { checkOptions, fail } from '../../src/extend/index.js'
import { checkRange, MAX_SPEED, nameOn, tracksOf } from './animations.js'
import { advanced, type News } from './playing.js'

const animate = system('skeletons', (world) => {
  const heard: [Entity, News[]][] = []
  world.each([Skeleton], (fields, entity) => {
    const { speed, clockTicks } = fields
    checkRange('Skeleton.speed', speed, MAX_SPEED)
    const tracks = fields.animation === nameOn(fields.tracks[0]) ? fields.tracks : tracksOf(world, entity)
    if (!speed) return
    const step = [clockTicks, (fields.clockTicks = clockTicks + speed)] as const
    const rig = rigOf(world, fields.data)
    const news = fields.onEvent || fields.onFinish ? [] : undefined
    let next = tracks
    for (let index = 0; index < tracks.length; index++) {
      const track = advanced(tracks[index], index, step, rig, world.tickRate, news)
      if (track !== tracks[index]) next = next.with(index, track)
    }
    if (next !== tracks) Object.assign(fields, { tracks: next, animation: nameOn(next[0]) })
    if (news?.length) heard.push([entity, news])
  })
  // Every skeleton has moved on by now, so what a handler starts is as far along whichever it starts it on.
  for (const [entity, news] of heard)
    for (const [handler, event] of news)
      if (world.alive(entity) && world.has(entity, Skeleton))
        world.get(entity, Skeleton)[handler]?.(world, entity, event as never)
})

/** Takes up what was set since, and checks names here, so that a world that is never drawn throws as others do. */
const prepare = system('prepare-skeletons', (world) => {
  world.each([Skeleton], ({ data, animation, tracks, skin, attachments, bones }, entity) => {
    const rig = rigOf(world, data)
    if (animation !== nameOn(tracks[0])) tracksOf(world, entity)
    if (skin) for (const name of skinsIn(skin)) rig.indexOf('skin', name)
    for (const slot in attachments) rig.checkAttachment(slot, attachments[slot])
    for (const bone in bones) {
      rig.indexOf('bone', bone)
      checkOptions(`Skeleton.bones.${bone}`, bones[bone], 'x y rotation scaleX scaleY')
      for (const [name, value] of Object.entries(bones[bone]))
        if (!Number.isFinite(value ?? 0))
          fail(`Skeleton.bones.${bone}.${name} must be a number, not ${value}.`)
    }
  })
  world.each([OnBone], ({ bone }, entity) => {
    const parent = world.has(entity, Parent) && world.get(entity, Parent).entity
    if (!parent || !world.has(parent, Skeleton))
      fail(
        `Entity ${entity} has OnBone, so its parent must have a Skeleton. Spawn it among that one's children().`,
      )
    rigOf(world, world.get(parent, Skeleton).data).indexOf('bone', bone)
  })
})

/** Plays and draws every `Skeleton`, after the scene's systems. */
export const skeletons = feature('skeletons', {
  definitions: [Skeleton, OnBone],
  prefix: '@',
  afterSystems: [animate],
  beforeRender: [prepare],
  draws: [skeletonDrawing],
  arrangers: [Puppets],
})
