import { component } from '../../src/ecs/component.js'
import type { Entity } from '../../src/ecs/entity.js'
import { freeze } from '../../src/ecs/freeze.js'
import { checkOptions, fail } from '../../src/errors.js'
import { inner } from '../../src/kernel/runtime.js'
import type { AnswerInput } from '../../src/world/input.js'
import { rawWorld } from '../../src/world/raw-world.js'
import { Awaiting, type Service } from '../../src/world/service.js'
import type { Handler, ParamsArguments, World } from '../../src/world/types.js'

/** What runs when a service has answered, or has failed. Each is given the request's entity. */
export interface AskOptions<Answer> {
  readonly onAnswer?: Handler<Answer>
  /** Gets the cause. With none, the cause is a warning. */
  readonly onFail?: Handler<string>
}

/** On the entity that `ask` returns, for as long as it waits. */
export const ServiceRequest = /* @__PURE__ */ component(
  'ServiceRequest',
  { service: '', onAnswer: null as Handler<never> | null, onFail: null as Handler<string> | null },
  { prefix: '@', readOnly: ['service'], traits: [/* @__PURE__ */ Awaiting(settle)] },
)

function settle(world: World, entity: Entity, { value, reason }: AnswerInput): void {
  const { service, onAnswer, onFail } = world.get(entity, ServiceRequest)
  if (reason === undefined) onAnswer?.(world, entity, value as never)
  else if (onFail) onFail(world, entity, reason)
  else rawWorld(world).game.warn(`Service '${service}' failed, and the request has no onFail: ${reason}`)
  world.despawn(entity)
}

/** Sends a service a request of plain data. It returns an entity: despawn that, or leave the scene, and no handler runs. */
export function ask<Request, Answer>(
  world: World,
  service: Service<Request, Answer>,
  ...rest: ParamsArguments<NoInfer<Request>, [options?: AskOptions<NoInfer<Answer>>]>
): Entity {
  const { runtime } = inner(rawWorld(world))
  if (!service?.name) fail(`ask() takes the world, a service made by service(), and then a request.`)
  // A request is plain data, so one with a handler in it is the options.
  const { onAnswer, onFail } = Object(rest[0]) as AskOptions<never>
  const early = rest.length < 2 && typeof (onAnswer ?? onFail) === 'function'
  const [request, options = {}] = (early ? [undefined, ...rest] : rest) as [unknown, AskOptions<never>?]
  checkOptions('ask()', options, 'onAnswer onFail')
  freeze(request, `A request to service '${service.name}'`)
  const id = world.spawn(ServiceRequest({ service: service.name, ...options }))
  runtime.outputs.push({ type: 'call', service, request, id })
  return id
}
