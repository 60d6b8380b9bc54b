// What a game says to a portal, and hears from one. It names no portal and nothing of Wick's, so any game can copy it.
// Until the page sends the message 'portal', nothing here asks for a service.
import { ask, component, service, ServiceRequest, Volume } from 'kata2d'
import type { AskOptions, Service, World } from 'kata2d'

const loaded = service('loaded')
const gameplay = service<boolean>('gameplay')
const adBreak = service('adBreak', { suspend: true })
/** Answers whether the player has earned the reward. */
const rewardedAd = service<undefined, boolean>('rewardedAd', { suspend: true })

/** `playing` is what the portal was last told. */
export const Portal = component('Portal', { connected: false, ads: false, playing: false })

/** A portal's failure is no reason to trouble the player. */
export function ignore(): void {}

/** The `onMessage` of every scene that can be at the bottom of the stack. */
export function hearPortal(world: World, name: string, data: unknown): void {
  if (name === 'portal') {
    Object.assign(world.shared(Portal), { connected: true, ads: false, playing: false })
    // A message waits while a scene is loading, so by now the first one is up.
    ask(world, loaded, { onFail: ignore })
  } else if (name === 'ads') world.shared(Portal).ads = data === true
  else if (name === 'mute') world.shared(Volume).muted = data === true
}

/** It is safe to call in every tick, since only a change is sent. */
export function setPlaying(world: World, playing: boolean): void {
  const portal = world.shared(Portal)
  if (!portal.connected || portal.playing === playing) return
  portal.playing = playing
  ask(world, gameplay, playing, { onFail: ignore })
}

/** Two fingers can press in one tick, and must not get two ads. */
export function adIsPending(world: World): boolean {
  const names = world.find([ServiceRequest]).map((request) => world.get(request, ServiceRequest).service)
  return names.includes(adBreak.name) || names.includes(rewardedAd.name)
}

function showAd<Answer>(world: World, ad: Service<undefined, Answer>, options: AskOptions<Answer>): void {
  if (adIsPending(world)) return
  setPlaying(world, false)
  ask(world, ad, options)
}

/** Gives the portal a chance to show an ad, and then goes on, whatever came of it. */
export function takeBreak(world: World, next: (world: World) => void): void {
  if (world.shared(Portal).ads) showAd(world, adBreak, { onAnswer: next, onFail: next })
  else next(world)
}

/** `next` gets `true` if the reward was earned, and otherwise `false` or the cause of a failure. */
export function watchAd(world: World, next: (world: World, request: unknown, earned: unknown) => void): void {
  showAd(world, rewardedAd, { onAnswer: next, onFail: next })
}
