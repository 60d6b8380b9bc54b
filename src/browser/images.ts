import { fail } from '../errors.js'

/** Rejects with the cause. */
export async function decodeImage(url: string): Promise<HTMLImageElement> {
  const image = new Image()
  image.crossOrigin = 'anonymous'
  image.src = url
  try {
    await image.decode()
  } catch {
    // An image element never says why it failed, so ask for the file again to find out.
    const response = await fetch(url).catch(() => fail('the request failed, or CORS forbids it'))
    if (!response.ok) fail(`the server answered ${response.status}`)
    const page = response.headers.get('content-type')?.includes('html')
    fail(
      page ? 'the server sent a web page, so the path is probably wrong' : 'it is damaged, or not an image',
    )
  }
  return image
}
