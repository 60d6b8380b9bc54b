import type { Frame } from './meter.js'

export const CHART_FRAMES = 90
const SIXTY_HZ_MS = 1000 / 60

/** A bar for each frame's whole time, and over it one for its JavaScript. The newest is on the right. */
export function drawChart(canvas: HTMLCanvasElement, frames: readonly Frame[]): void {
  const width = (canvas.width = Math.round(canvas.clientWidth * devicePixelRatio))
  const height = (canvas.height = Math.round(canvas.clientHeight * devicePixelRatio))
  const context = canvas.getContext('2d')!
  // One long frame should not flatten the rest.
  const usual = frames.map(({ intervalMs }) => intervalMs).toSorted((a, b) => a - b)[
    Math.floor(frames.length * 0.9)
  ]
  const perMs = height / Math.max(SIXTY_HZ_MS * 1.5, usual * 1.2)
  const pitch = width / CHART_FRAMES

  for (const [index, { intervalMs, workMs }] of frames.entries()) {
    const x = width - (frames.length - index) * pitch
    context.fillStyle = '#39415c'
    context.fillRect(x, height, pitch * 0.7, -intervalMs * perMs)
    context.fillStyle = '#ffc46b'
    context.fillRect(x, height, pitch * 0.7, -Math.max(workMs * perMs, devicePixelRatio))
  }
  context.fillStyle = '#2fd6e8'
  context.fillRect(0, Math.round(height - SIXTY_HZ_MS * perMs), width, Math.ceil(devicePixelRatio))
}
