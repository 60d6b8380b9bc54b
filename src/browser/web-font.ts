import { fail } from '../errors.js'
import type { Opener } from './opener.js'

export const open: Opener = async (_key, { url, family }: { url: string; family: string }, bytes) => {
  const face = new FontFace(family, (await bytes(url)) as Uint8Array<ArrayBuffer>)
  await face.load().catch(() => fail('it is damaged, or not a font'))
  document.fonts.add(face)
  return { value: face, free: () => document.fonts.delete(face) }
}
