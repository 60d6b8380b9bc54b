// What a font fetches. `RichText` imports the module itself, and a bundler warns of one that is imported both ways.
export { bidi } from './bidi.js'
