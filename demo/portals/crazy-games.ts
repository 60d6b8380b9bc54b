// Serves the services of ../jumper/portal.ts with CrazyGames' HTML5 SDK, version 3.
import type { App } from 'kata2d/browser'

interface Settings {
  readonly muteAudio: boolean
}

interface AdCallbacks {
  adStarted(): void
  adFinished(): void
  adError(error?: { code?: string }): void
}

/** The part of `window.CrazyGames.SDK` that is used here. */
export interface CrazyGamesSdk {
  init(): Promise<void>
  readonly environment: 'crazygames' | 'local' | 'disabled'
  readonly game: {
    readonly settings: Settings
    addSettingsChangeListener(listener: (settings: Settings) => void): void
    loadingStart(): void
    loadingStop(): void
    gameplayStart(): void
    gameplayStop(): void
  }
  readonly ad: {
    hasAdblock(): Promise<boolean>
    requestAd(type: 'midgame' | 'rewarded', callbacks: AdCallbacks): unknown
  }
}

/** After one of these errors, no ad will come in this visit. */
const LASTING = ['adblock', 'adsDisabledBasicLaunch']

/** Give `services` to `mount`, and then the app to `connect`. An ad blocker may leave `sdk` undefined. */
export function crazyGames(sdk: CrazyGamesSdk | undefined) {
  // A game that is resumed or rewound can ask too early, or twice, so the SDK's own state is kept here.
  let started = false
  let ready: CrazyGamesSdk | undefined
  let playing = false
  let game: Pick<App, 'send'> | undefined

  /** Resolves with whether the ad played to its end. */
  const showAd = (type: 'midgame' | 'rewarded') =>
    new Promise<boolean>((resolve, reject) => {
      if (!ready) return resolve(false)
      const sent = ready.ad.requestAd(type, {
        // The game has been still and silent since it asked.
        adStarted() {},
        adFinished: () => resolve(true),
        adError(error) {
          if (LASTING.includes(error?.code ?? '')) game?.send('ads', false)
          resolve(false)
        },
      })
      Promise.resolve(sent).catch(reject)
    })

  const services = {
    loaded() {
      if (!started || ready) return
      ready = sdk
      ready?.game.loadingStop()
    },
    gameplay(on: boolean) {
      if (!ready || on === playing) return
      playing = on
      if (on) ready.game.gameplayStart()
      else ready.game.gameplayStop()
    },
    adBreak: () => showAd('midgame'),
    rewardedAd: () => showAd('rewarded'),
  }

  async function connect(app: Pick<App, 'send'>): Promise<void> {
    game = app
    const works = await sdk?.init().then(
      // On a site that is neither theirs nor localhost, every call would throw.
      () => sdk.environment !== 'disabled',
      () => false,
    )
    // The game saves its volume, so a mute from an earlier visit has to be lifted.
    if (!sdk || !works) return app.send('mute', false)
    sdk.game.loadingStart()
    started = true
    app.send('portal')
    app.send('mute', sdk.game.settings.muteAudio)
    sdk.game.addSettingsChangeListener(({ muteAudio }) => app.send('mute', muteAudio))
    app.send('ads', !(await sdk.ad.hasAdblock().catch(() => true)))
  }

  return { services, connect }
}
