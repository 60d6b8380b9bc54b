import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** The accessibility rules that a tab's page breaks, each with the elements that break it. */
export async function violations(tab, exclude = []) {
  if (!(await tab.run(() => 'axe' in window))) await tab.cdp.send('Runtime.evaluate', { expression: SOURCE })
  return tab.run(async (_kit, left) => {
    const results = await window.axe.run({ exclude: left }, { resultTypes: ['violations'] })
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)
  }, exclude)
}
