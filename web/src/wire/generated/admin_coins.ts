// Written by scripts/generate_types.py from hangjack_events.requests.admin_coins. Do not edit.

export interface Topic {
  requests: {
    "admin.ledger": {
      request: GetLedger;
      answer: Statement;
    };
    "admin.adjust_coins": {
      request: AdjustCoins;
      answer: Balance;
    };
    "admin.orders": {
      request: ListOrders;
      answer: OrderLines;
    };
    "admin.give_order": {
      request: GiveOrder;
      answer: Answer;
    };
    "admin.reconciliation": {
      request: GetReconciliation;
      answer: Reconciliation;
    };
    "admin.reconcile": {
      request: Reconcile;
      answer: Answer;
    };
    "admin.sales": {
      request: GetSales;
      answer: Sales;
    };
  };
  endpoints: {};
  frames: {};
}
/**
 * A page of any player's history of coins.
 */
export interface GetLedger {
  type: "admin.ledger";
  user: string;
  before?: number | null;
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
 * Give coins from the house, or take some of those that a player has.
 */
export interface AdjustCoins {
  type: "admin.adjust_coins";
  user: string;
  /**
   * Below zero to take.
   */
  amount: number;
  /**
   * Shown in the player's history.
   */
  reason: string;
}
export interface Balance {
  balance: number;
  /**
   * Grows with every change, so that a client can drop an older balance.
   */
  version: number;
}
/**
 * Orders for packs of coins.
 */
export interface ListOrders {
  type: "admin.orders";
  /**
   * Only this player's.
   */
  user?: string | null;
  /**
   * Only the order with this id, ours or the provider's.
   */
  text?: string;
  /**
   * Only those with a problem, a refund or a dispute.
   */
  troubled?: boolean;
  before?: string | null;
}
export interface OrderLines {
  /**
   * Newest first.
   */
  orders: OrderLine[];
  /**
   * `before` for the next page, if there is one.
   */
  next: string | null;
}
export interface OrderLine {
  id: string;
  user: string;
  provider: string;
  name: string;
  coins: number;
  /**
   * A decimal number, such as `4.99`.
   */
  price: string;
  currency: string;
  status: string;
  /**
   * The provider's id for the checkout.
   */
  reference: string | null;
  /**
   * The provider's id for the payment.
   */
  payment: string | null;
  problem: string | null;
  /**
   * A decimal number, such as `4.99`.
   */
  money_reversed: string;
  coins_reversed: number;
  created_at: string;
  /**
   * A restore lost its buyer's account, so it has not been credited.
   */
  unclaimed: boolean;
}
/**
 * Give an unclaimed order to a registered player, who gets its coins less any that were refunded.
 */
export interface GiveOrder {
  type: "admin.give_order";
  order: string;
  user: string;
  reason: string;
}
/**
 * An answer's fields join `type` and `id` in an `ok` frame. This base class is the empty answer.
 */
export interface Answer {}
/**
 * How far the wallet has read the payment providers' own lists.
 */
export interface GetReconciliation {
  type: "admin.reconciliation";
}
export interface Reconciliation {
  lists: ListProgress[];
  /**
   * Payments that are yet to be read from their providers.
   */
  waiting: number;
  /**
   * Up to 10 of those, whose last reading failed.
   */
  failed: FailedCheck[];
  /**
   * Orders whose buyers' accounts a restore lost.
   */
  unclaimed: number;
}
export interface ListProgress {
  provider: string;
  list: string;
  read_until: string;
  /**
   * Why the last attempt to read it failed.
   */
  problem: string | null;
}
export interface FailedCheck {
  provider: string;
  payment: string;
  problem: string;
}
/**
 * Have the providers' lists read now, and failed readings tried again.
 */
export interface Reconcile {
  type: "admin.reconcile";
}
/**
 * Income, and how often each ad was shown and clicked.
 */
export interface GetSales {
  type: "admin.sales";
  /**
   * Today is the last of them.
   */
  days?: number;
}
export interface Sales {
  /**
   * The first day counted, in UTC.
   */
  since: string;
  income: Income[];
  /**
   * The 200 most shown.
   */
  ads: AdCount[];
}
export interface Income {
  currency: string;
  orders: number;
  /**
   * Less refunds and disputes, before the providers' fees.
   */
  net: string;
}
export interface AdCount {
  ad: string;
  /**
   * Null unless it is in the economy file now.
   */
  title: string | null;
  placement: string;
  impressions: number;
  clicks: number;
}

declare module "../contracts" {
  interface Topics {
    admin_coins: Topic;
  }
}
