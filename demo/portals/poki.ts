// Serves the services of ../jumper/portal.ts with Poki's HTML5 SDK, version 2.
import type { App } from 'kata2d/browser'

/** The part of `window.PokiSDK` that is used here. */
export interface PokiSdk {
  init(): Promise<void>
  gameLoadingFinished(): void
  gameplayStart(): void
  gameplayStop(): void
  commercialBreak(): Promise<void>
  rewardedBreak(): Promise<boolean>
}

/** Give `services` to `mount`, and then the app to `connect`. An ad blocker may leave `sdk` undefined. */
export function poki(sdk: PokiSdk | undefined) {
  // A game that is resumed or rewound can ask too early, or twice, so the SDK's own state is kept here.
  let started = false
  let ready: PokiSdk | undefined
  let playing = false

  const services = {
    loaded() {
      if (!started || ready) return
      ready = sdk
      ready?.gameLoadingFinished()
    },
    gameplay(on: boolean) {
      if (!ready || on === playing) return
      playing = on
      if (on) ready.gameplayStart()
      else ready.gameplayStop()
    },
    adBreak: async () => void (await ready?.commercialBreak()),
    rewardedAd: async () => (await ready?.rewardedBreak()) === true,
  }

  async function connect(app: Pick<App, 'send'>): Promise<void> {
    if (!sdk) return
    // An SDK that could not start has no ads to show, but is still told how the game is going.
    const ads = await sdk.init().then(
      () => true,
      () => false,
    )
    started = true
    app.send('portal')
    app.send('ads', ads)
  }

  return { services, connect }
}
