// The widgets in this folder and in components/widgets are built from what `kata2d` exports. A test holds
// that, and lists the exceptions.
// A control is defined in the same file as its system, which hangs on its component.
import { feature } from '../../src/world/feature.js'
import { restyleButtons } from './restyle-buttons.js'
import { widgetStep } from './step.js'
import { layouts } from './layout.js'
import { panels } from './panel.js'

/** Runs toggles, sliders, progress bars, radio groups, text fields, panels, layouts, lists and the dialog. */
export const widgets = /* @__PURE__ */ feature('widgets', {
  order: 10,
  host: 'textFields',
  // A list needs its content's size, and the rows that it then makes need laying out and styling in turn.
  beforeRender: [
    layouts,
    /* @__PURE__ */ widgetStep('scroll-lists'),
    layouts,
    panels,
    /* @__PURE__ */ widgetStep('toggles'),
    /* @__PURE__ */ widgetStep('sliders'),
    /* @__PURE__ */ widgetStep('progress-bars'),
    /* @__PURE__ */ widgetStep('radio-groups'),
    /* @__PURE__ */ widgetStep('text-fields'),
    restyleButtons,
  ],
})
