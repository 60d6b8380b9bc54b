/** Entities in one world. A quad names its entity's row in 20 bits. */
export const MAX_ENTITIES = 1_000_000

/** Levels of nesting in a field's value, and of parents above an entity. */
export const MAX_DEPTH = 64

/** Scene changes in one tick. More means that scenes are sending each other round in a circle. */
export const MAX_SCENE_CHANGES = 100

/** Fingers down at once. Later ones are ignored. */
export const MAX_POINTERS = 16

/** Input events waiting for one tick. Past this, only events that end something are kept. */
export const MAX_EVENTS = 1024

/** Ticks run for one display frame. A slower device slows the game down instead of freezing it. */
export const MAX_CATCH_UP_TICKS = 5

/** Frames in one sheet. */
export const MAX_FRAMES = 65_536

/** Images in one atlas. */
export const MAX_ATLAS_PAGES = 256

/** Frames in all of an Aseprite sheet's tags together. */
export const MAX_TAGGED_FRAMES = 1_000_000

/** Glyphs and pages in one bitmap font, and bytes in its descriptor. */
export const MAX_GLYPHS = 131_072
export const MAX_FONT_PAGES = 256
export const MAX_FONT_BYTES = 16 << 20

/** UTF-16 units in one `Text`. */
export const MAX_TEXT_LENGTH = 200_000

/** Pixels along one side of a baked font's page. */
export const MAX_BAKED_SIZE = 4096

/** Different warnings from one run of a game. Later ones are dropped. */
export const MAX_WARNINGS = 200

/** Pixels along one side of an image. */
export const MAX_IMAGE_SIZE = 16_384

/** Controls of one scene that are mirrored in the page and reached by keys. The last spawned are kept. */
export const MAX_CONTROLS = 500

/** Bytes in one file. */
export const MAX_FILE_BYTES = 128 << 20

/** A file that takes longer than this has failed, and can be tried again. */
export const LOAD_TIMEOUT_MS = 120_000

/** Characters in the JSON of an answer or a message. */
export const MAX_MESSAGE_LENGTH = 1_000_000

/** Characters of a service's failure that reach the game. */
export const MAX_REASON_LENGTH = 1000

/** Characters in a saved state, and the values in it with each shared one counted wherever it is used. */
export const MAX_STATE_LENGTH = 4_000_000
export const MAX_STATE_VALUES = 50_000_000

/** A recording stops at either of these. The game goes on. */
export const MAX_RECORDED_TICKS = 5_000_000
export const MAX_RECORDING_LENGTH = 64_000_000

/** Entities of a world that one checkpoint covers, so that a big game does not stall. Each takes a turn. */
export const MAX_CHECKED_ENTITIES = 500

/** What is kept for seeking, besides the recording and the state at tick 0. */
export const MAX_KEYFRAMES = 64
export const MAX_REWIND_BYTES = 64 << 20

/** Templates or linked pages that one asset fetches ahead of reading them. Any more come one at a time. */
export const MAX_PREFETCHES = 64
