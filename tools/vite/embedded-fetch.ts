/**
 * The `fetch` of a single-file build. It answers for data URLs and for `files`, which holds base64 by path, and
 * passes on only what names a server or sends something. It is copied into the build as text, so it can import nothing.
 */
export function embeddedFetch(files: Record<string, string>): typeof fetch {
  const unescaped = (text: string) =>
    text.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
  const bytesOf = (binary: string) => {
    const bytes = new Uint8Array(binary.length)
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index)
    return bytes
  }
  return async (resource, options) => {
    if (resource instanceof Request || (options?.method ?? 'GET').toUpperCase() !== 'GET')
      return globalThis.fetch(resource, options)
    // The page may be anywhere, or have no address at all, as in a `srcdoc` frame.
    const { href, protocol, host, pathname } = new URL(resource, 'embedded:/')
    if (protocol === 'data:') {
      const [, type, base64, content] = /^data:([^,]*?)(;base64)?,([^#]*)/.exec(href) ?? []
      const binary = base64 ? atob(unescaped(content)) : unescaped(content)
      return new Response(bytesOf(binary), { headers: { 'content-type': type } })
    }
    if (protocol !== 'embedded:' || host) return globalThis.fetch(resource, options)
    const file = files[new TextDecoder().decode(bytesOf(unescaped(pathname)))]
    return file === undefined ? new Response(null, { status: 404 }) : new Response(bytesOf(atob(file)))
  }
}
