// What cannot be found out by trying it.

/** macOS, iOS or iPadOS. */
export function isApple(): boolean {
  return /^(Mac|iP)/.test(navigator.platform)
}

/** Safari, and every browser on iOS. */
export function isWebKit(): boolean {
  return /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent)
}
