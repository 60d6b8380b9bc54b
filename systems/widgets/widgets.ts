// The widgets in this folder and in components/widgets use only what `kata2d` exports, and a test holds that.
import { feature } from '../../src/world/feature.js'
import { restyleButtons } from '../restyle-buttons.js'
import { layouts } from './layout.js'
import { panels } from './panel.js'
import { progressBars } from './progress-bar.js'
import { radioGroups } from './radio-group.js'
import { scrollLists } from './scroll-list.js'
import { sliders } from './slider.js'
import { textFields } from './text-field.js'
import { toggles } from './toggle.js'

/** Runs toggles, sliders, progress bars, radio groups, text fields, panels, layouts, lists and the dialog. */
export const widgets = /* @__PURE__ */ feature('widgets', {
  order: 10,
  host: 'textFields',
  // A list needs its content's size, and the rows that it then makes need laying out and styling in turn.
  beforeRender: [
    layouts,
    scrollLists,
    layouts,
    panels,
    toggles,
    sliders,
    progressBars,
    radioGroups,
    textFields,
    restyleButtons,
  ],
})
