import { cleanName } from '../../systems/net/referee/member.js'
import type { ServedModule } from './options.js'

/** What a player is told, in place of what they asked for. */
export class Refusal extends Error {
  readonly status: number
  readonly more: object

  constructor(status: number, reason: string, more: object = {}) {
    super(reason)
    this.status = status
    this.more = more
  }
}

/** A field of a request, which must be text of at most some length. */
export function textOf(body: unknown, name: string, most: number): string {
  const value = (body as Record<string, unknown> | undefined)?.[name]
  if (typeof value !== 'string' || value.length > most)
    throw new Refusal(400, `The request's ${name} must be text of at most ${most} characters.`)
  return value
}

/** Who a request is from, as far as the game's `signIn` can say. */
export async function identify(
  { signIn }: ServedModule,
  body: { name?: unknown; credential?: unknown },
): Promise<{ id?: string; name: string }> {
  const name = typeof body.name === 'string' ? body.name : ''
  if (!signIn) return { name: cleanName(name) }
  const account = await signIn(body.credential)
  if (!account?.id) throw new Refusal(401, 'You are not signed in.')
  return { id: `${account.id}`, name: cleanName(account.name ?? name) }
}
