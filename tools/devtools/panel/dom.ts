// A game's words reach the page only as text nodes and attribute values, and never as HTML.

type Child = Node | string

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className = '',
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag)
  if (className) made.className = className
  made.append(...children)
  return made
}

/** Strokes on a grid of 24. */
const ICONS = {
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  back: 'M6 6v12M18 6v12l-8-6z',
  forward: 'M18 6v12M6 6v12l8-6z',
  restart: 'M4 5v5h5M4.5 10a8 8 0 1 1 0 4.5',
  pick: 'M12 3v4M12 17v4M3 12h4M17 12h4M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12z',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  open: 'M4 19V6h6l2 2h8v11z',
  close: 'M6 6l12 12M18 6L6 18',
  previous: 'M14 6l-6 6 6 6',
  inspect: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20',
}

export function icon(name: keyof typeof ICONS): SVGElement {
  const [svg, path] = ['svg', 'path'].map((tag) =>
    document.createElementNS('http://www.w3.org/2000/svg', tag),
  )
  svg.setAttribute('viewBox', '0 0 24 24')
  svg.ariaHidden = 'true'
  path.setAttribute('d', ICONS[name])
  svg.append(path)
  return svg
}

export function button(className: string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const made = element('button', className, ...children)
  made.addEventListener('click', onClick)
  return made
}

export function iconButton(name: keyof typeof ICONS, label: string, onClick: () => void): HTMLButtonElement {
  return Object.assign(button('icon', onClick, icon(name)), { ariaLabel: label, title: label })
}

/** Writes only a change, which keeps a selection and spares a screen reader. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text
}

/** Children that follow a list. One whose key stays is kept, so it can be clicked while the game runs. */
export function keyedList<Item>(
  parent: HTMLElement,
  keyOf: (item: Item, index: number) => unknown,
  create: (item: Item) => [HTMLElement, update: (item: Item) => void],
): (items: readonly Item[]) => void {
  let rows = new Map<unknown, ReturnType<typeof create>>()
  return (items) => {
    const old = rows
    rows = new Map()
    items.forEach((item, index) => {
      const key = keyOf(item, index)
      const row = old.get(key) ?? create(item)
      rows.set(key, row)
      row[1](item)
    })
    for (const [key, [node]] of old) if (!rows.has(key)) node.remove()
    let next = parent.firstChild
    for (const [node] of rows.values()) {
      if (node === next) next = node.nextSibling
      else parent.insertBefore(node, next)
    }
  }
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`
}

/** A scene has one colour, on the timeline and in the lists. */
export function colorOf(scene: string): string {
  const hue = [...scene].reduce((sum, char) => (sum * 31 + char.codePointAt(0)!) % 360, 0)
  return `oklch(76% 0.13 ${hue})`
}
