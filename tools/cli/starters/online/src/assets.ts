// The files are in public/. A scene lists those that it uses.
import { sheet, sound } from 'kata2d'

export const sky = sheet('sky.svg')
export const star = sheet('star.svg', { resolution: 3 })
export const blob = sheet('blob.svg', { resolution: 3 })
export const chime = sound('chime.wav')
