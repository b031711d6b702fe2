// Written by scripts/generate_types.py from hangjack_events.requests.stakes. Do not edit.

export interface Topic {
  requests: {
    "lounge.list": {
      request: ListLounges;
      answer: Lounges;
    };
  };
  endpoints: {};
  frames: {};
}
/**
 * The stakes that the queue offers, and what the sender can win at each.
 */
export interface ListLounges {
  type: "lounge.list";
}
export interface Lounges {
  /**
   * Cheapest first. Each is open to every competitive game.
   */
  lounges: Lounge[];
  /**
   * Those whom the sender cannot meet at a stake again today.
   */
  met_too_often: string[];
}
export interface Lounge {
  id: string;
  name: string;
  /**
   * What each seat puts in.
   */
  stake: number;
  winnings: Winnings;
}
/**
 * A win would add this much to the sender's balance now, after the daily limits, against each kind of
 * opponent.
 */
export interface Winnings {
  people: number;
  newcomers: number;
  computers: number;
}

declare module "../contracts" {
  interface Topics {
    stakes: Topic;
  }
}
