// Written by scripts/generate_types.py from hangjack_events.requests.wallet. Do not edit.

export interface Topic {
  requests: {
    "wallet.get": {
      request: GetBalance;
      answer: Balance;
    };
    "wallet.history": {
      request: GetStatement;
      answer: Statement;
    };
    "wallet.match": {
      request: GetMatchCoins;
      answer: MatchCoins;
    };
    "wallet.earnings": {
      request: GetEarnings;
      answer: Earnings;
    };
  };
  endpoints: {};
  frames: {
    "wallet.changed": BalanceChanged;
  };
}
/**
 * The sender's coins.
 */
export interface GetBalance {
  type: "wallet.get";
}
export interface Balance {
  balance: number;
  /**
   * Grows with every change, so that a client can drop an older balance.
   */
  version: number;
}
/**
 * A page of the changes to the sender's balance.
 */
export interface GetStatement {
  type: "wallet.history";
  before?: number | null;
  limit?: number;
  /**
   * Only the lines of this match, among the last 500.
   */
  room?: string | null;
}
export interface Statement {
  /**
   * Newest first.
   */
  lines: Line[];
  /**
   * `before` for the next page, if there is one.
   */
  next: number | null;
}
export interface Line {
  id: number;
  at: string;
  kind: string;
  text: string;
  amount: number;
  /**
   * After this line.
   */
  balance: number;
  room: string | null;
}
/**
 * What one match has cost and paid the sender so far.
 */
export interface GetMatchCoins {
  type: "wallet.match";
  room: string;
}
export interface MatchCoins {
  /**
   * The balance before the match's first line.
   */
  before: number;
  /**
   * Oldest first.
   */
  lines: Line[];
  /**
   * The sum of every other change since that line.
   */
  elsewhere: number;
  /**
   * Now: the sum of the three above.
   */
  balance: number;
  /**
   * What it would have paid but for the daily limits. Kept for 30 days.
   */
  withheld: Withheld[];
}
export interface Withheld {
  limit: "computer_stakes" | "newcomers" | "same_opponent" | "small_victories";
  amount: number;
  /**
   * The limit, in words.
   */
  text: string;
}
/**
 * What pays how much on this server, and the sender's use of each daily limit.
 */
export interface GetEarnings {
  type: "wallet.earnings";
}
export interface Earnings {
  daily_bonus: Allowance;
  victory: number;
  small_victory: number;
  small_victories: Allowance;
  computer_stakes: Allowance;
  newcomers: Allowance;
  days_as_newcomer: Allowance;
  objective: number;
  award: number;
  level: number;
  comeback: number;
  comeback_below: number;
}
/**
 * An allowance says how much of a daily amount a player has had today.
 */
export interface Allowance {
  used: number;
  limit: number;
}
/**
 * The player's balance is different now.
 */
export interface BalanceChanged {
  type: "wallet.changed";
  balance: number;
  version: number;
}

declare module "../contracts" {
  interface Topics {
    wallet: Topic;
  }
}
