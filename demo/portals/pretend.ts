import type { PokiSdk } from './poki.js'
import styles from './pretend.css?inline'

/** Covers the page until a button is pressed, and resolves with whether that was the first. */
function showAd(title: string, ...choices: string[]): Promise<boolean> {
  const dialog = document.body.appendChild(document.createElement('dialog'))
  dialog.ariaLabel = title
  dialog.innerHTML = `<h2>${title}</h2>
    <p>A portal would play a video here. The game is still and silent until it ends.</p>
    <form method="dialog">${choices.map((text) => `<button value="${text}">${text}</button>`).join('')}</form>`
  dialog.showModal()
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove()
      resolve(dialog.returnValue === choices[0])
    }),
  )
}

/** Resolves with whether the reward was earned. The page needs pretend.css. */
export const pretendRewardedAd = () =>
  showAd('A pretend rewarded ad', 'Finish the ad', 'Skip it, for no reward')

/** Has the shape of Poki's SDK, and shows its latest call in a corner. */
export function pretendSdk(): PokiSdk {
  document.head.appendChild(document.createElement('style')).textContent = styles
  const latest = document.body.appendChild(document.createElement('aside'))
  const note = (call: string) => void (latest.textContent = `${call}()`)
  return {
    init: async () => note('init'),
    gameLoadingFinished: () => note('gameLoadingFinished'),
    gameplayStart: () => note('gameplayStart'),
    gameplayStop: () => note('gameplayStop'),
    async commercialBreak() {
      note('commercialBreak')
      await showAd('A pretend ad', 'Finish the ad')
    },
    rewardedBreak() {
      note('rewardedBreak')
      return pretendRewardedAd()
    },
  }
}
