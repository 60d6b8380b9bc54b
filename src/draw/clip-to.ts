import { Shot } from './shot.js'

/** Confines a 2D context to a shot's clip, until it is restored. */
export function clipTo(context: CanvasRenderingContext2D, { left, top, width, height }: Shot): void {
  context.beginPath()
  context.rect(left, top, width, height)
  context.clip()
}
