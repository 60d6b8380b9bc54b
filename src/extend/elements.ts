export function createElement<K extends keyof HTMLElementTagNameMap>(tag: K, parent: Element, css: string) {
  const element = document.createElement(tag)
  // Unlike a style attribute, this is allowed under a strict content security policy.
  element.style.cssText = css
  return parent.appendChild(element)
}

/** Writes only what has changed, because a screen reader may speak on every write. */
export function setAttributes(element: Element, attributes: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name)
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`)
  }
}
