import { saveInto } from '../../svg.js'

export * from '../../svg.js'
export const { saveText, saveSvg } = saveInto(new URL('../', import.meta.url))
