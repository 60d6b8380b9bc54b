import { component } from '../../core.js'

/** The actions that an on-screen control is holding, each with a strength from 0 to 1. */
export const Holding = /* @__PURE__ */ component(
  'Holding',
  { strengths: {} as Readonly<Record<string, number>>, seat: 0 },
  { feature: 'actions' },
)
