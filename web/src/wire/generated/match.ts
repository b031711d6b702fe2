// Written by scripts/generate_types.py from hangjack_events.requests.match. Do not edit.

export interface Topic {
  requests: {
    move: {
      request: Move;
      answer: Logged;
    };
    "room.watch": {
      request: Watch;
      answer: Answer;
    };
    "room.unwatch": {
      request: Unwatch;
      answer: Answer;
    };
    "room.resign": {
      request: Resign;
      answer: Logged;
    };
    "room.claim": {
      request: Claim;
      answer: Logged;
    };
    "room.hint": {
      request: Hint;
      answer: Suggested;
    };
  };
  endpoints: {};
  frames: {};
}
/**
 * Send one of an update's `legal` objects, with that update's `step`.
 */
export interface Move {
  type: "move";
  room: string;
  step: number;
  move: {
    [k: string]: unknown;
  };
}
export interface Logged {
  seq: number;
}
/**
 * An update follows, at once or when the match starts. It also takes one's seat back from a bot.
 */
export interface Watch {
  type: "room.watch";
  room: string;
}
/**
 * An answer's fields join `type` and `id` in an `ok` frame. This base class is the empty answer.
 */
export interface Answer {}
/**
 * Stop a spectator's updates on this connection.
 */
export interface Unwatch {
  type: "room.unwatch";
  room: string;
}
/**
 * Offer to resign, or with `agree: false` turn down the side's offer. All its people must agree.
 */
export interface Resign {
  type: "room.resign";
  room: string;
  agree?: boolean;
}
/**
 * End the match as its winner, once every person on the other side has `gave_up`.
 */
export interface Claim {
  type: "room.claim";
  room: string;
}
/**
 * What the `normal` computer would play from one's own view. Only where no other person has a seat.
 */
export interface Hint {
  type: "room.hint";
  room: string;
}
export interface Suggested {
  step: number;
  move: {
    [k: string]: unknown;
  };
}

declare module "../contracts" {
  interface Topics {
    match: Topic;
  }
}
