import { parseXml as parse, type XmlElement } from '@rgrove/parse-xml'
import { fail } from '../errors.js'
import { Datum } from './datum.js'

/** An XML element whose attributes read as a JSON object's fields do. */
export class XmlTag {
  readonly name: string
  readonly attributes: Datum
  readonly #element: XmlElement

  constructor(element: XmlElement, place = `<${element.name}>`) {
    this.name = element.name
    this.attributes = new Datum(element.attributes, place)
    this.#element = element
  }

  get text(): string {
    return this.#element.text
  }

  get(attribute: string): Datum {
    return this.attributes.get(attribute)
  }

  /** The elements just inside this one, or those of them with a name. */
  children(name?: string): XmlTag[] {
    const elements = this.#element.children.filter(
      (child): child is XmlElement =>
        child.type === 'element' && (!name || (child as XmlElement).name === name),
    )
    return elements.map((element, index) => new XmlTag(element, `<${element.name}> number ${index + 1}`))
  }
}

/** The root element. */
export function parseXml(text: string): XmlTag {
  try {
    // Editors leave blank lines above the declaration, which strict XML forbids.
    return new XmlTag(parse(text.trimStart()).root!)
  } catch (error) {
    if (error instanceof RangeError) fail('its XML is nested too deeply')
    return fail(
      text.trim() ? `it is not valid XML: ${(error as Error).message.split('\n')[0]}` : 'it is empty',
    )
  }
}
