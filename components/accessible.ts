import { component } from '../src/ecs/component.js'

/** Names a control for screen readers and tests. Without it, the name is its text, or else its command. */
export const Accessible = /* @__PURE__ */ component('Accessible', { label: '' })
