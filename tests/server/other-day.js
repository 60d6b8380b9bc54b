// Loaded first into a server's process, to move its calendar. A daily board would otherwise begin afresh in a test that ran over midnight.
const shift = Number(process.env.CALENDAR_SHIFT_MS)
const realNow = Date.now

globalThis.Date = class extends Date {
  static now = () => realNow() + shift

  constructor(...given) {
    super(...(given.length ? given : [realNow() + shift]))
  }
}
