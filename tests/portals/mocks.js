// Stand-ins for the two SDKs, which keep the portals' published rules. Nothing here needs Node.
// A broken rule is noted and not thrown, since a game would take a throw for a failed ad and play on.

/** What both portals ask. `calls` has the same words for either, so that one test can read both. */
function referee({ init = () => Promise.resolve() }) {
  let phase = 'new'
  let playing = false
  let endAd
  const mock = {
    calls: [],
    faults: [],
    /** Ends the ad on screen: as `'finished'`, or with one of CrazyGames' error codes. */
    endAd(outcome = 'finished') {
      const end = endAd
      endAd = undefined
      end(outcome)
    },
  }
  const check = (holds, fault) => holds || mock.faults.push(fault)
  function call(name, wanted) {
    mock.calls.push(name)
    check(phase === wanted, `${name} while ${phase}`)
    check(!endAd, `${name} during an ad`)
  }
  const rules = {
    check,
    call,
    init() {
      call('init', 'new')
      phase = 'starting'
      return init().finally(() => (phase = 'loading'))
    },
    loaded() {
      call('loaded', 'loading')
      phase = 'loaded'
    },
    gameplay(on) {
      call(on ? 'start' : 'stop', 'loaded')
      check(on !== playing, on ? 'start while playing' : 'stop while stopped')
      playing = on
    },
    ad(name) {
      call(name, 'loaded')
      check(!playing, `${name} while playing`)
      return new Promise((resolve) => (endAd = resolve))
    },
  }
  return { mock, rules }
}

export function mockPoki(options = {}) {
  const { mock, rules } = referee(options)
  mock.sdk = {
    init: rules.init,
    gameLoadingFinished: rules.loaded,
    gameplayStart: () => rules.gameplay(true),
    gameplayStop: () => rules.gameplay(false),
    commercialBreak: () => rules.ad('break').then(() => {}),
    rewardedBreak: () => rules.ad('rewarded').then((outcome) => outcome === 'finished'),
  }
  return mock
}

export function mockCrazyGames({
  environment = 'crazygames',
  adblock = false,
  muteAudio = false,
  ...options
} = {}) {
  const { mock, rules } = referee(options)
  const listeners = []
  let usable = false
  let loading = false
  const game = {
    settings: { muteAudio },
    addSettingsChangeListener: (listener) => void listeners.push(listener),
    loadingStart() {
      rules.check(!loading, 'loadingStart twice')
      loading = true
    },
    loadingStop() {
      rules.check(loading, 'loadingStop with no loadingStart')
      loading = false
      rules.loaded()
    },
    gameplayStart: () => rules.gameplay(true),
    gameplayStop: () => rules.gameplay(false),
  }
  const ad = {
    hasAdblock: async () => adblock,
    requestAd(type, { adStarted, adFinished, adError }) {
      rules.check(['midgame', 'rewarded'].includes(type), `an ad of type ${type}`)
      rules.ad(type === 'midgame' ? 'break' : type).then((outcome) => {
        if (outcome === 'finished' || outcome === 'other') adStarted()
        if (outcome === 'finished') adFinished()
        else adError({ code: outcome, message: 'No ad' })
      })
    },
  }
  const open = (name, module) => (rules.check(usable, `${name} while the SDK is unusable`), module)
  mock.sdk = {
    environment,
    init: () => rules.init().then(() => void (usable = environment !== 'disabled')),
    get game() {
      return open('game', game)
    },
    get ad() {
      return open('ad', ad)
    },
  }
  mock.mute = (on) => {
    game.settings = { muteAudio: on }
    for (const listener of listeners) listener(game.settings)
  }
  return mock
}
