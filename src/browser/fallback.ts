// Fetched only where WebGL2 is missing or not wanted.
import type { Texture } from '../assets/asset.js'
import { CanvasDevice } from '../draw/canvas-2d.js'
import type { Presenter } from '../draw/presenter.js'

export function createCanvasPresenter(
  canvas: HTMLCanvasElement,
  background: number,
  imageOf: (texture: Texture) => CanvasImageSource | undefined,
): Presenter {
  const createContext = (width: number, height: number) =>
    Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!
  const device = new CanvasDevice(canvas.getContext('2d')!, background, {
    imageOf,
    createContext,
    warn: console.warn,
  })
  const release = () => device.cutouts.clear()
  return { draw: (...args) => device.present(...args), release, destroy: release }
}
