// A phone has no room for sentences side by side, so the theme stacks the cells of each row of a wordy table.

/** A table with a cell of more characters than this is wordy. */
const SHORT_CELL = 40

/** A browser may forget what a table's parts are once they are laid out as blocks. */
const ROLES = {
  table_open: 'table',
  thead_open: 'rowgroup',
  tbody_open: 'rowgroup',
  tr_open: 'row',
  th_open: 'columnheader',
  td_open: 'cell',
}

const textOf = (inline) => inline.children.map(({ content }) => content).join('')

function stack(tokens) {
  const cellsOf = (type) =>
    tokens.flatMap((token, at) => (token.type === type ? { token, text: textOf(tokens[at + 1]) } : []))
  const [heads, cells] = [cellsOf('th_open'), cellsOf('td_open')]
  if (cells.every(({ text }) => text.length <= SHORT_CELL)) return
  tokens[0].attrSet('class', 'stacked')
  for (const token of tokens) if (token.type in ROLES) token.attrSet('role', ROLES[token.type])
  cells.forEach(({ token, text }, index) => {
    const column = index % heads.length
    // The first cell is the row's title, and a lone second one needs no label either.
    if (column && heads.length > 2 && text) token.attrSet('data-label', heads[column].text)
  })
}

/** A plugin for markdown-it. */
export function stackedTables(markdown) {
  markdown.core.ruler.push('stacked-tables', ({ tokens }) => {
    let start = 0
    tokens.forEach(({ type }, at) => {
      if (type === 'table_open') start = at
      if (type === 'table_close') stack(tokens.slice(start, at))
    })
  })
  // VitePress's own rule leaves out the attributes.
  markdown.renderer.rules.table_open = (tokens, at, _options, _env, renderer) =>
    `<table tabindex="0"${renderer.renderAttrs(tokens[at])}>\n`
}
