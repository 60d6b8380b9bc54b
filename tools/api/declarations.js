// Reads the public API out of the emitted .d.ts files, which are what a user's compiler sees.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseSync, Visitor } from 'vite'

const declarationsAt = (file, from) => join(dirname(file), from.replace(/\.js$/, '.d.ts'))
const leftmost = (name) => name.name ?? leftmost(name.left ?? name.object)

/** Applies `[start, end, text]` edits to a stretch of a source. Of two that overlap, the first wins. */
function edited(source, { start, end }, edits) {
  let text = ''
  for (const [from, to, replacement] of edits.toSorted((a, b) => a[0] - b[0])) {
    if (from < start || to > end) continue
    text += source.slice(start, from) + replacement
    start = to
  }
  return text + source.slice(start, end)
}

/** For a parameter that has no name of its own: the last word of its type's, so that a `GlPainter` is a `painter`. */
function nameFor({ typeName, typeArguments }) {
  const word = /[A-Z][a-z]+$/.exec(typeName?.name ?? '')?.[0]
  if (/^(Pick|Omit|Partial|Readonly)$/.test(word)) return nameFor(typeArguments.params[0])
  return word?.toLowerCase() ?? 'options'
}

function declarationOf(node, statement, { source, comments }) {
  const references = []
  const parameters = new Set()
  const edits = []
  const refer = (name) => references.push({ name: leftmost(name) })
  // How a function takes an argument apart is no part of its signature.
  const nameOptions = ({ params }) => {
    const taken = params.map(({ name }) => name)
    for (const { type, start, typeAnnotation, optional } of params) {
      if (type !== 'ObjectPattern') continue
      let name = nameFor(typeAnnotation.typeAnnotation)
      if (taken.includes(name)) name = `other${name[0].toUpperCase()}${name.slice(1)}`
      taken.push(name)
      edits.push([start, typeAnnotation.start, optional ? `${name}?` : name])
    }
  }
  const member = ({ key, computed, start, end }) => {
    if (key.type === 'PrivateIdentifier') edits.push([start, end, ''])
    else if (computed) refer(key)
  }
  new Visitor({
    TSTypeParameter: ({ name }) => parameters.add(name.name),
    TSTypeReference: ({ typeName }) => refer(typeName),
    TSTypeQuery: ({ exprName }) => exprName.type === 'TSImportType' || refer(exprName),
    TSInterfaceHeritage: ({ expression }) => refer(expression),
    TSClassImplements: ({ expression }) => refer(expression),
    ClassDeclaration: ({ superClass }) => superClass && refer(superClass),
    TSImportType({ source: from, qualifier, start }) {
      if (!qualifier || !from.value.startsWith('.')) return
      references.push({ from: from.value, name: leftmost(qualifier) })
      edits.push([start, qualifier.start, ''])
    },
    TSDeclareFunction: nameOptions,
    TSEmptyBodyFunctionExpression: nameOptions,
    TSPropertySignature: member,
    PropertyDefinition: member,
  }).visit({ type: 'Program', body: [node] })

  const text = (more) => edited(source, node, [...edits, ...more]).replace(/^declare /, '')
  const comment = comments.find(
    ({ end }) => end <= statement.start && !source.slice(end, statement.start).trim(),
  )
  return {
    doc: comment?.value.startsWith('*') ? comment.value.replace(/^ *\* ?/gm, '').trim() : '',
    code: text([]),
    signature: text(comments.map(({ start, end }) => [start, end, ''])),
    references: references.filter(({ from, name }) => from || !parameters.has(name)),
  }
}

/** A file's own declarations, and what it takes from other files, by name. */
function moduleAt(file) {
  const source = readFileSync(file, 'utf8')
  const { program, comments, errors } = parseSync(file, source)
  if (errors.length) throw new Error(`${file}: ${errors[0].message}`)
  const own = new Map()
  const imported = new Map()
  const passedOn = new Map()
  for (const statement of program.body) {
    const from = statement.source?.value
    if (statement.type === 'ExportAllDeclaration')
      for (const name of moduleAt(declarationsAt(file, from)).passedOn.keys())
        passedOn.set(name, { from, name })
    for (const specifier of statement.specifiers ?? []) {
      const { local, exported } = specifier
      if (exported) passedOn.set(exported.name, { from, name: local.name })
      else imported.set(local.name, { from, name: specifier.imported?.name })
    }
    const node = statement.declaration ?? statement
    const name = (node.declarations?.[0] ?? node).id?.name
    if (!name) continue
    // Overloads, and a value and a type of one name, make one item.
    if (!own.has(name)) own.set(name, { name, file, parts: [] })
    own.get(name).parts.push(declarationOf(node, statement, { source, comments }))
  }
  return { own, imported, passedOn }
}

/**
 * Takes each entry's .d.ts file by the entry's name. It returns the entries with their exports, and the
 * `unexported` declarations that those lead to. Each item lists the items that it `uses` and is `usedBy`.
 */
export function readApi(files) {
  const modules = new Map()
  const load = (file) => modules.get(file) ?? modules.set(file, moduleAt(file)).get(file)
  function find(file, { from, name }) {
    if (from && !from.startsWith('.')) return undefined
    if (from) file = declarationsAt(file, from)
    const { own, imported, passedOn } = load(file)
    const link = from ? passedOn.get(name) : imported.get(name)
    if (link) return find(file, link)
    if (from && !own.has(name)) throw new Error(`The API uses ${name}, which ${file} lacks. Is it @internal?`)
    return own.get(name)
  }

  const entries = Object.entries(files).map(([entry, file]) => {
    const { own, passedOn } = load(file)
    if (own.size) throw new Error(`${file}: an entry only passes on what other files declare.`)
    return { entry, exports: [...passedOn].map(([name, link]) => ({ name, item: find(file, link) })) }
  })
  const exported = new Set(entries.flatMap(({ exports }) => exports.map(({ item }) => item)))
  const reached = new Set(exported)
  for (const item of reached) {
    const found = item.parts.flatMap(({ references }) => references.map((link) => find(item.file, link)))
    item.uses = [...new Set(found)].filter((other) => other && other !== item)
    for (const other of item.uses) reached.add(other)
  }
  for (const item of reached) item.usedBy = [...reached].filter(({ uses }) => uses.includes(item))
  return { entries, unexported: [...reached].filter((item) => !exported.has(item)) }
}
