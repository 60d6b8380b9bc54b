/** A data URL can be megabytes long. */
export function shortUrl(url: string): string {
  return url.length > 200 ? `${url.slice(0, 60)}…` : url
}

/** An error that names its file. */
export class LoadError extends Error {
  declare readonly url: string

  constructor(url: string, cause: unknown) {
    const message = `${(cause as Error)?.message ?? cause}`.replace(/\.$/, '')
    super(`Could not load '${shortUrl(url)}': ${message}.`, { cause })
    this.url = url
  }
}
