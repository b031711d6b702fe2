// Written by scripts/generate_types.py from hangjack_events.requests.shop. Do not edit.

export interface Topic {
  requests: {
    "shop.list": {
      request: ListStock;
      answer: Stock;
    };
    "shop.buy": {
      request: Buy;
      answer: Balance;
    };
    "shop.equip": {
      request: Equip;
      answer: Answer;
    };
    "shop.flags": {
      request: GetFlags;
      answer: Flags;
    };
    "shop.serve": {
      request: Serve;
      answer: Answer;
    };
    "shop.servings": {
      request: GetServings;
      answer: Servings;
    };
  };
  endpoints: {};
  frames: {
    "shop.changed": BelongingsChanged;
    "shop.served": Served;
  };
}
/**
 * The items that coins buy, and the packs of coins that money buys.
 */
export interface ListStock {
  type: "shop.list";
}
export interface Stock {
  items: Item[];
  packs: Pack[];
}
export interface Item {
  name: string;
  kind: "drink" | "cigar" | "flag" | "card_back" | "cloth";
  art: string;
  id: string;
  price: number;
  consumable: boolean;
  /**
   * An item that is no longer sold is listed only to its owners.
   */
  for_sale: boolean;
  owned: number;
  equipped: boolean;
}
export interface Pack {
  id: string;
  name: string;
  coins: number;
  /**
   * A decimal number, such as `4.99`.
   */
  price: string;
  currency: string;
  /**
   * Where it can be paid for. With none it is not on sale.
   */
  providers: ("stripe" | "paypal")[];
}
/**
 * Pay coins for an item. A flag, card back or cloth is also put in use.
 */
export interface Buy {
  type: "shop.buy";
  item: string;
}
export interface Balance {
  balance: number;
  /**
   * Grows with every change, so that a client can drop an older balance.
   */
  version: number;
}
/**
 * Use an item in place of any other of its kind, or with `equipped: false` put it away.
 */
export interface Equip {
  type: "shop.equip";
  item: string;
  equipped?: boolean;
}
/**
 * An answer's fields join `type` and `id` in an `ok` frame. This base class is the empty answer.
 */
export interface Answer {}
/**
 * The flags that these players have in use.
 */
export interface GetFlags {
  type: "shop.flags";
  users: string[];
}
export interface Flags {
  /**
   * By user, for those who fly one.
   */
  flags: {
    [k: string]: Look;
  };
}
/**
 * A look is all that a client needs to draw an item.
 */
export interface Look {
  name: string;
  kind: "drink" | "cigar" | "flag" | "card_back" | "cloth";
  art: string;
}
/**
 * Put one of one's drinks or cigars at a seat of one's own match, where it stays to the end.
 */
export interface Serve {
  type: "shop.serve";
  room: string;
  seat: number;
  item: string;
}
/**
 * The drinks and cigars on a table. They are kept for 7 days.
 */
export interface GetServings {
  type: "shop.servings";
  room: string;
}
export interface Servings {
  /**
   * Each seat's latest drink and latest cigar.
   */
  servings: Serving[];
}
export interface Serving {
  name: string;
  kind: "drink" | "cigar" | "flag" | "card_back" | "cloth";
  art: string;
  seat: number;
  from_seat: number;
}
/**
 * To a player whose belongings have changed and, if that was their flag, to those at their tables.
 */
export interface BelongingsChanged {
  type: "shop.changed";
  user: string;
}
/**
 * A drink or cigar has arrived at a seat.
 */
export interface Served {
  type: "shop.served";
  room: string;
  serving: Serving;
}

declare module "../contracts" {
  interface Topics {
    shop: Topic;
  }
}
