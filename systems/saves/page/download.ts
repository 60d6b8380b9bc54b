/** Hands the player a file of JSON. */
export function downloadJson(json: string, name: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  // Safari asks the user first, and reads the address afterwards.
  setTimeout(URL.revokeObjectURL, 60_000, href)
}
