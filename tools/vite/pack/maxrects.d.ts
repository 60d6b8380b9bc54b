// The package's main file is UMD in a package of type `module`, so Node finds no exports in it.
declare module 'maxrects-packer/dist/maxrects-packer.mjs' {
  export class MaxRectsPacker<Item extends { width: number; height: number }> {
    constructor(
      width: number,
      height: number,
      padding: number,
      options: { smart: boolean; pot: boolean; square: boolean },
    )
    /** It gives each item its place, but for one that is too large, which has a bin to itself. */
    readonly bins: { rects: (Item & { x?: number; y?: number })[] }[]
    addArray(items: Item[]): void
  }
}
