// Finds what a bundle uses that the oldest browsers in package.json lack, by MDN's compatibility data.
import { createRequire } from 'node:module'
import { parseAst } from 'vite'

const require = createRequire(import.meta.url)
const { api, javascript } = require('@mdn/browser-compat-data')
const OLDEST = require('../../package.json').browserslist.map((entry) =>
  entry.replace('ios_saf', 'safari_ios').split(' '),
)
const OWNERS = { ...api, ...javascript.builtins }

const isFeature = (entry) => '__compat' in entry

function isEverywhere({ __compat }) {
  return OLDEST.every(([browser, version]) =>
    [__compat.support[browser]].flat().some((entry) => {
      const plain = !entry.prefix && !entry.flags && !entry.alternative_name
      const since = parseFloat(`${entry.version_added}`.replace('≤', ''))
      return plain && since <= version && !(parseFloat(entry.version_removed) <= version)
    }),
  )
}

/** The code has no types, so a member passes if anything of its name is everywhere. */
const members = new Map()
for (const owner of Object.values(OWNERS)) {
  for (const [key, feature] of Object.entries(owner)) {
    const name = key.replace(/_static$/, '')
    if (isFeature(feature)) members.set(name, members.get(name) || isEverywhere(feature))
  }
}

function* nodesOf(node) {
  if (node?.type) yield node
  for (const child of Object.values(node ?? {})) if (typeof child === 'object') yield* nodesOf(child)
}

export function tooNew(...chunks) {
  const nodes = chunks.flatMap((code) => [...nodesOf(parseAst(code))])
  const own = new Set(
    nodes.flatMap(({ key, id, params = [] }) => [key, id, ...params].map((node) => node?.name)),
  )
  const keys = new Set(nodes.flatMap(({ property, computed }) => (property && !computed ? property : [])))
  const found = new Set()
  for (const node of nodes) {
    const { type, name, object, property, regex, value } = node
    const pattern = regex?.pattern ?? value?.raw ?? value
    if (typeof pattern === 'string' && /\(\?<[=!]/.test(pattern)) found.add('lookbehind')
    if (type === 'Identifier' && !keys.has(node) && !own.has(name) && Object.hasOwn(OWNERS, name))
      if (!isEverywhere(OWNERS[name])) found.add(name)
    if (type !== 'MemberExpression' || node.computed || property.type !== 'Identifier') continue
    const owner = !own.has(object.name) && OWNERS[object.name]
    const feature = owner && (owner[`${property.name}_static`] ?? owner[property.name])
    if (feature && isFeature(feature)) {
      if (!isEverywhere(feature)) found.add(`${object.name}.${property.name}`)
    } else if (members.get(property.name) === false && !own.has(property.name)) found.add(property.name)
  }
  return [...found].toSorted()
}
