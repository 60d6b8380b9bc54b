/** Each group's name is a CSS class. */
const TOKEN =
  /(?<comment>\/\/.*|\/\*[^]*?\*\/)|(?<string>'(?:\\.|[^'\\\n])*'|`[^`]*`)|(?<number>\b(?:0x[\da-f]+|\d+(?:\.\d+)?|true|false|null|undefined)\b)|(?<keyword>\b(?:import|export|default|from|const|function|return|if|for|of|new|type|typeof|as)\b)|(?<type>\b[A-Z]\w*)|(?<call>\b\w+(?=\())/g

/** Cuts TypeScript into pieces. Plain ones have no kind. */
export function highlight(source: string): { text: string; kind?: string }[] {
  const pieces = []
  let end = 0
  for (const { 0: text, index, groups } of source.matchAll(TOKEN)) {
    const kind = Object.keys(groups!).find((name) => groups![name])
    pieces.push({ text: source.slice(end, index) }, { text, kind })
    end = index + text.length
  }
  return [...pieces, { text: source.slice(end) }]
}
