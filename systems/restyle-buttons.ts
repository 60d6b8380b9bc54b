import { Box } from '../components/box.js'
import { ThemedButton, themedButton } from '../components/button.js'
import { Text } from '../components/text/text.js'
import { Theme } from '../components/theme.js'
import { rawWorld } from '../src/world/raw-world.js'
import { system } from '../src/world/system.js'

/** A system for a feature to list. When the theme changes, it restyles what each button took from the old one, and leaves what it was given. */
export const restyleButtons = /* @__PURE__ */ system('restyle-buttons', (world) => {
  const theme = rawWorld(world).game.rawShared(Theme)
  const restyle = <T extends object>(fields: T, before: Partial<T>, after: Partial<T>) => {
    for (const key in before) if (fields[key] === before[key]) fields[key] = after[key]!
  }
  world.each([ThemedButton], (own, entity) => {
    if (same(own.theme, theme)) return
    const [before, after] = [own.theme, theme].map((each) => themedButton(each, own.plain))
    after.box.color = own.color ?? after.box.color
    after.text.color = own.textColor ?? after.text.color
    if (world.has(entity, Box)) restyle(world.get(entity, Box), before.box, after.box)
    if (world.has(entity, Text)) {
      const text = world.get(entity, Text)
      // The theme's size goes with the theme's font.
      restyle(text, text.font === before.text.font ? before.text : { color: before.text.color }, after.text)
    }
    own.theme = { ...theme }
  })
})

function same<T extends object>(a: T, b: T): boolean {
  for (const key in a) if (a[key] !== b[key]) return false
  return true
}
