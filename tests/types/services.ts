// `tsc` checks this file, and nothing runs it.
import { ask, handler, scene, service, type Entity, type Game, type World } from 'kata2d'
import { launch } from 'kata2d/testing'
import { expectTypeOf } from 'vitest'

declare const world: World
declare const myGame: Game

const rewarded = service<{ placement: string }, boolean>('rewarded', { suspend: true })
const ping = service('ping')

const request = ask(
  world,
  rewarded,
  { placement: 'revive' },
  {
    onAnswer: (_world, _request, watched) => void expectTypeOf(watched).toEqualTypeOf<boolean>(),
    onFail: (_world, _request, reason) => void expectTypeOf(reason).toEqualTypeOf<string>(),
  },
)
expectTypeOf(request).toEqualTypeOf<Entity>()
ask(world, ping, {
  onAnswer: (_world, _request, answer) => void expectTypeOf(answer).toBeUnknown(),
})

const reward = handler('reward', () => (_world: World, _request: Entity, _watched: boolean) => {})
const count = handler('count', () => (_world: World, _request: Entity, _coins: number) => {})
ask(world, rewarded, { placement: 'revive' }, { onAnswer: reward() })
// @ts-expect-error The answer is no number.
ask(world, rewarded, { placement: 'revive' }, { onAnswer: count() })
// @ts-expect-error The placement is no string.
ask(world, rewarded, { placement: 1 })
// @ts-expect-error The request is missing.
ask(world, rewarded, undefined)
// @ts-expect-error The request has no such field.
ask(world, rewarded, { placement: 'revive', size: 2 })
// @ts-expect-error This service takes no request.
ask(world, ping, 1)
// @ts-expect-error A scene is no service.
ask(world, scene('shop'), undefined)
// @ts-expect-error The languages are the player's to change.
world.languages = ['fr']

scene('shop', { onMessage: (_world, _name, data) => void expectTypeOf(data).toBeUnknown() })
await launch(myGame, { services: { rewarded: async ({ placement }: { placement: string }) => !!placement } })
// @ts-expect-error A service is a function.
await launch(myGame, { services: { rewarded: true } })
