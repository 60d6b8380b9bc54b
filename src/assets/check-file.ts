import { fail } from '../errors.js'
import { MAX_FILE_BYTES } from '../limits.js'

export const WEB_PAGE = 'the server sent a web page, so the path is probably wrong'

/** Throws the cause if a file is too large, or is the page that a dev server sends for any unknown path. */
export function checkFile(size: number, content?: Uint8Array): void {
  if (size > MAX_FILE_BYTES) fail(`it is ${size} bytes, and the limit is ${MAX_FILE_BYTES}`)
  if (
    content &&
    /^\s*(<!--[^]*-->\s*)?<(!doctype )?html/i.test(new TextDecoder().decode(content.subarray(0, 256)))
  ) {
    fail(WEB_PAGE)
  }
}
