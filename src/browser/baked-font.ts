import { bake } from '../draw/bake.js'
import type { Recipe } from '../text/recipe.js'
import type { Opener } from './opener.js'

export const open: Opener = async (_key, recipe: Recipe) => {
  // A font from the page's own CSS is fetched only once something asks for it. If that fails, the next one serves.
  await document.fonts
    .load(recipe.face.replace('#', `${recipe.size}`), recipe.characters.join(''))
    .catch(() => {})
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!
  return { value: context.canvas, facts: bake(context, recipe) }
}
