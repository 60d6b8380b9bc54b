/** Characters in a save. Browsers give a whole site about five million. */
export const MAX_SAVE_LENGTH = 2_000_000
