import type { LibraryOutput } from '../assets/library.js'
import type { Entity } from '../ecs/entity.js'
import type { BrowserRequest } from '../world/control.js'
import type { AnyService } from '../world/service.js'

/** Something that a tick asks its host to do. */
export type Output =
  | { readonly type: 'command'; readonly command: string }
  | { readonly type: 'announce'; readonly message: string }
  | { readonly type: 'warning'; readonly message: string }
  /** A browser has already done this, inside the DOM event. */
  | { readonly type: 'request'; readonly request: BrowserRequest }
  | LibraryOutput
  | ServiceCall

/** A request to a service. One with an `id`, its entity, wants an answer. */
export interface ServiceCall {
  readonly type: 'call'
  readonly service: AnyService
  readonly request: unknown
  readonly id?: Entity
}
