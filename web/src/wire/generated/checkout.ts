// Written by scripts/generate_types.py from hangjack_events.requests.checkout. Do not edit.

export interface Topic {
  requests: {
    "checkout.start": {
      request: StartCheckout;
      answer: Checkout;
    };
    "checkout.history": {
      request: GetPurchases;
      answer: Purchases;
    };
    "checkout.status": {
      request: CheckPurchase;
      answer: PurchaseState;
    };
  };
  endpoints: {
    "GET /api/v1/checkout/return": {
      request: ReturnFromCheckout;
      answer: RawAnswer;
    };
    "POST /api/v1/webhooks/stripe": {
      request: StripeWebhook;
      answer: RawAnswer;
    };
    "POST /api/v1/webhooks/paypal": {
      request: PayPalWebhook;
      answer: RawAnswer;
    };
  };
  frames: {
    "checkout.changed": PurchaseChanged;
  };
}
/**
 * Order a coin pack at the server's price. A guest must register first.
 */
export interface StartCheckout {
  type: "checkout.start";
  pack: string;
  provider: "stripe" | "paypal";
  /**
   * The page's origin, to return to. It counts only where the server has no public URL.
   */
  origin?: string | null;
}
export interface Checkout {
  order: string;
  /**
   * The provider's page, where the buyer pays.
   */
  url: string;
}
/**
 * One's own orders, a page at a time.
 */
export interface GetPurchases {
  type: "checkout.history";
  before?: string | null;
  limit?: number;
}
export interface Purchases {
  /**
   * Newest first.
   */
  purchases: Purchase[];
  /**
   * `before` for the next page, if there is one.
   */
  next: string | null;
}
export interface Purchase {
  id: string;
  at: string;
  provider: "stripe" | "paypal";
  name: string;
  coins: number;
  /**
   * A decimal number, such as `4.99`.
   */
  price: string;
  currency: string;
  status: "open" | "pending" | "declined" | "cancelled" | "expired" | "paid" | "refunded" | "disputed";
  /**
   * Taken back for refunds and disputes.
   */
  coins_reversed: number;
  /**
   * The provider wants the buyer back, to pay some other way.
   */
  bounced: boolean;
  /**
   * The provider's page, while the order is open.
   */
  url: string | null;
}
/**
 * One's own order. If it is not settled, its provider is asked first.
 */
export interface CheckPurchase {
  type: "checkout.status";
  order: string;
}
export interface PurchaseState {
  purchase: Purchase;
}
/**
 * Where a provider sends the buyer. It asks the provider about the order and redirects to /purchases.
 */
export interface ReturnFromCheckout {
  query?: {
    [k: string]: string;
  };
  headers?: {
    [k: string]: string;
  };
  cookies?: {
    [k: string]: string;
  };
  body?: string;
}
export interface RawAnswer {
  status: number;
  headers: {
    [k: string]: string;
  };
  content_type: string;
  body: string;
  cookies: Cookie[];
  /**
   * Becomes the browser's session cookie.
   */
  token: string | null;
}
/**
 * The gateway always sets it as HttpOnly and SameSite=Lax. An age of 0 removes it.
 */
export interface Cookie {
  name: string;
  value: string;
  max_age_s: number;
}
/**
 * Stripe's events, signed with the webhook secret.
 */
export interface StripeWebhook {
  query?: {
    [k: string]: string;
  };
  headers?: {
    [k: string]: string;
  };
  cookies?: {
    [k: string]: string;
  };
  body?: string;
}
/**
 * PayPal's events. Each is sent back to PayPal to be verified.
 */
export interface PayPalWebhook {
  query?: {
    [k: string]: string;
  };
  headers?: {
    [k: string]: string;
  };
  cookies?: {
    [k: string]: string;
  };
  body?: string;
}
/**
 * One of this player's orders has a new status.
 */
export interface PurchaseChanged {
  type: "checkout.changed";
  purchase: Purchase;
}

declare module "../contracts" {
  interface Topics {
    checkout: Topic;
  }
}
