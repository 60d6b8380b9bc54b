// A control is defined in the same file as its system, which hangs on its component.
import { feature, service } from '../../core.js'
import { restyleButtons } from '../../src/extend/index.js'
import { layouts } from './layout.js'
import { panels } from './panel.js'
import { widgetStep } from './step.js'

/** Runs toggles, sliders, progress bars, radio groups, text fields, panels, layouts, lists and the dialog. */
export const widgets = /* @__PURE__ */ feature('widgets', {
  definitions: () => import('./definitions.js'),
  prefix: '@',
  order: 10,
  services: [/* @__PURE__ */ service('kata2d/text-fields', { page: () => import('./page/install.js') })],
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
