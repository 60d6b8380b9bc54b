export const MAX_SEATS = 8
export const MAX_WATCHERS = 32
/** In one match's action map. */
export const MAX_ACTIONS = 24
export const MAX_CHOICE = 999_999_999
/** Characters. A longer name is cut. */
export const MAX_NAME_LENGTH = 24
export const MAX_MATCH_SECONDS = 3600

/** How far a peer plays past the last tick that it is sure of, before it waits. */
export const MAX_PREDICTED_SECONDS = 1.5
/** How many confirmed ticks a peer that is behind plays in one of its own. */
export const MAX_CATCH_UP_TICKS = 30

/** A peer that has been silent for this long is left out of the match until it speaks. */
export const ASLEEP_SECONDS = 3
/** A peer that has heard nothing for this long connects again. */
export const UNHEARD_SECONDS = 5
/** How long a seat is kept for a player who has gone: in a match, in a private lobby, and in a public one. */
export const SEAT_SECONDS = { playing: 60, private: 300, public: 15 }
/** How long the players who are ready wait for those who are not. */
export const UNREADY_SECONDS = 30

/** Characters in one message to the server. */
export const MAX_MESSAGE_LENGTH = 256
/** A peer may send this many messages for each tick, and save up those of some seconds. */
export const MESSAGES_A_TICK = 2
export const SAVED_MESSAGE_SECONDS = 8
