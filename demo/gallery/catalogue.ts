import type { Game } from 'kata2d'

const games = import.meta.glob<Game>('./exhibits/*.ts', { import: 'default', eager: true })
const sources = import.meta.glob<string>('./exhibits/*.ts', { import: 'default', eager: true, query: '?raw' })

/** The name is the file's, and the page's hash. */
function exhibit(name: string, title: string, hint: string) {
  const path = `./exhibits/${name}.ts`
  return {
    name,
    title,
    hint,
    game: games[path],
    source: sources[path].replace(/ *\/\/ prettier-ignore\n/g, ''),
  }
}

export type Exhibit = ReturnType<typeof exhibit>

export const exhibits = [
  exhibit(
    'buttons',
    'Buttons',
    'Slide off a button to let go, and back to press again. Tab and the arrows work too.',
  ),
  exhibit(
    'settings',
    'Settings panel',
    'Toggles, a slider, a radio group and a progress bar, in one column.',
  ),
  exhibit(
    'text-field',
    'Text field',
    'A real DOM input, so phone keyboards and input methods work. Enter submits.',
  ),
  exhibit(
    'rich-text',
    'Rich text',
    'Colours, weights, sizes and icons, typed out in either direction. Tap one to type it again.',
  ),
  exhibit('dialog', 'Dialog', 'A modal scene. Escape, or B on a pad, cancels.'),
  exhibit('nine-slice', 'Nine-slice panel', 'One small image at any size, with its corners intact.'),
  exhibit('layout', 'Layout and anchors', 'Rows, columns and a grid, fixed to the edges of the safe area.'),
  exhibit(
    'lists',
    'Scroll lists',
    'Fling through 5,000 rows, or pull past an end. A finger that scrolls clicks nothing.',
  ),
  exhibit('theme', 'Themes', 'One shared component restyles every control, in play.'),
  exhibit(
    'drag-and-drop',
    'Drag and drop',
    'Drag each counter to its own colour. Use two fingers at once if you like.',
  ),
  exhibit(
    'gestures',
    'Gestures',
    'Three screens that listen for different gestures. Pinch and rotate need two fingers.',
  ),
  exhibit(
    'actions',
    'Actions',
    'Steer by stick, d-pad, arrows, WASD, gamepad or tilt. A or Space paints, and B or X spins.',
  ),
  exhibit('transitions', 'Transitions', 'The five that are built in, and a custom one.'),
  exhibit('particles', 'Particles', 'Tap the sky for a firework. The comet and the snow are emitters.'),
  exhibit('paths', 'Paths', 'Fills, strokes, dashes and gradients. Tap the dial to start its cooldown.'),
  exhibit('meshes', 'Meshes', 'A mesh of colours, ropes of kelp, and fish with trails. Tap to call them.'),
  exhibit(
    'screen-effects',
    'Screen effects',
    'Glow, colour grading, a shader and a flash, under an untouched HUD.',
  ),
  exhibit(
    'materials',
    'Materials',
    'The six that are built in, two blend modes and a shader of your own. Tap for a hit flash.',
  ),
  exhibit('masks', 'Masks', 'Anything that is drawn can mask: text, a rounded box, and a blurred circle.'),
  exhibit(
    'scratch-card',
    'Render texture',
    'Rub the foil off. It is a sheet that the game draws on and erases.',
  ),
  exhibit(
    'views',
    'Views',
    'A split screen and a minimap of one world. Tap in any of them to send the moths there.',
  ),
  exhibit(
    'lights',
    'Lights',
    'Drag the torch among the pillars. The stones have a normal map, and the blue light is a cone.',
  ),
  exhibit(
    'loading',
    'Loading',
    'A custom loading screen, which is brief on a fast network, and a file that really is missing.',
  ),
  exhibit(
    'navigation',
    'Navigation',
    'Tap or drag to build and clear walls. The swarm follows a flow field, and the scout a path.',
  ),
  exhibit(
    'car',
    'Car',
    'Hold the right side to drive and the left to reverse, or use the arrows. Mind the bridge.',
  ),
  exhibit(
    'ragdoll',
    'Ragdoll',
    'Drag the dolls by any limb, and throw them. Each joint is a hinge with limits.',
  ),
  exhibit(
    'spine',
    'Spine',
    'Tap to walk there. Waving and blinking play on higher tracks, and the lantern hangs on a bone.',
  ),
]
