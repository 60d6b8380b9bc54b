import { enter, options } from '../page.js'
import { Container, Sprite } from 'pixi.js'
import { ARM_SPIN, ARMS, Crowd, FINGERS, SPRITES_PER_BODY, startingStates } from '../work/sprites.js'
import { loadFrames, start } from './start.js'

const { count, atlases = 1, churn, hierarchy, rotating, sorted } = options

async function main() {
  const app = await start()
  const { stage } = app
  const sheets = await Promise.all(Array.from({ length: atlases }, (_, atlas) => loadFrames(atlas)))
  const crowd = new Crowd(count)
  const textureOf = (i) => sheets[i % atlases][crowd.frame[i]]
  const create = (i) => {
    const sprite = new Sprite(textureOf(i))
    sprite.anchor.set(0.5)
    return sprite
  }
  const sprites = Array.from({ length: count }, (_, i) => create(i))
  const bodies = []
  const arms = []

  if (hierarchy) {
    for (let i = 0; i < count;) {
      const body = stage.addChild(new Container())
      bodies.push(body)
      for (const x of ARMS) {
        const arm = body.addChild(new Container({ x }))
        arms.push(arm)
        for (const y of FINGERS) arm.addChild(sprites[i++]).y = y
      }
    }
  } else for (const sprite of sprites) stage.addChild(sprite)
  stage.sortableChildren = Boolean(sorted)

  function moveSprites() {
    for (let i = 0; i < count; i++) {
      const sprite = sprites[i]
      crowd.move(i)
      sprite.position.set(crowd.x[i], crowd.y[i])
      if (rotating) sprite.rotation += crowd.spin[i]
      if (sorted) sprite.zIndex = crowd.y[i]
      if (crowd.animate(i)) sprite.texture = textureOf(i)
    }
  }

  function moveBodies() {
    for (let i = 0; i < count / SPRITES_PER_BODY; i++) {
      crowd.move(i)
      bodies[i].position.set(crowd.x[i], crowd.y[i])
      bodies[i].rotation += crowd.spin[i]
    }
    for (const arm of arms) arm.rotation += ARM_SPIN
    for (let i = 0; i < count; i++) if (crowd.animate(i)) sprites[i].texture = textureOf(i)
  }

  const states = churn && startingStates(count)
  let oldest = 0
  /** One call removes them all. A pool then hands the same objects back, which spares making new ones. */
  function replace() {
    stage.removeChildren(0, churn)
    for (let made = 0; made < churn; made++) {
      const i = oldest++ % count
      crowd.restart(i, states)
      if (options.pooled) sprites[i].texture = textureOf(i)
      else {
        sprites[i].destroy()
        sprites[i] = create(i)
      }
      stage.addChild(sprites[i])
    }
  }

  enter({
    canvas: app.canvas,
    step() {
      if (churn) replace()
      if (hierarchy) moveBodies()
      else moveSprites()
      app.render()
    },
  })
}

// Awaiting at the top level would deadlock with the chunks that Pixi imports on demand.
void main()
