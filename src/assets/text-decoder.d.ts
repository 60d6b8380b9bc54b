// Every JavaScript host has this, but the language's own types do not, and the simulation compiles with those.
declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean })
  decode(bytes: Uint8Array): string
}

declare function atob(base64: string): string
declare function btoa(bytes: string): string
