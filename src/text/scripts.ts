// What a character's script asks of whoever draws it.

/** The blocks that Unicode keeps for right-to-left scripts, their presentation forms, and the right-to-left mark. */
export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u

/**
 * A letter or a mark whose form or place depends on its neighbours: Hebrew points, Arabic and the other scripts that
 * join, and those of India, Tibet and South-East Asia. Their digits and punctuation stand alone.
 */
export const NEEDS_SHAPING =
  /(?=[\p{L}\p{M}])[\u0591-\u05c7\u0600-\u109f\u1700-\u18af\u1900-\u1c4f\ua800-\uaaff\uabc0-\uabff\u{10a00}-\u{10aff}\u{10b80}-\u{10baf}\u{10d00}-\u{10d3f}\u{10f30}-\u{11fff}\u{1e900}-\u{1e95f}]/u
