import { figure } from "@/ui/words";
import type { Purchase } from "@/wire/generated/checkout";

export const PROVIDERS = {
  stripe: { title: "Stripe", way: "Card", action: "Pay by card" },
  paypal: { title: "PayPal", way: "PayPal", action: "Pay with PayPal" },
};

export function priceOf({ price, currency }: { price: string; currency: string }): string {
  const digits = price.split(".")[1]?.length ?? 0;
  // A bare $ would read as Trinidad's own dollar.
  const style = { style: "currency", currency, currencyDisplay: "code", minimumFractionDigits: digits } as const;
  return Number(price).toLocaleString("en", style);
}

export interface StatusText {
  /** The purchase history shows this text. */
  label: string;
  headline: string;
  text: string;
  tone?: "good" | "bad";
}

export function statusTextOf({ status, bounced, coins, coins_reversed, provider }: Purchase): StatusText {
  const { title } = PROVIDERS[provider];
  const taken = `${figure(coins_reversed)} coins were taken back`;
  const unpaid = (label: string, headline: string) => ({ label, headline, text: "You were not charged." });
  switch (status) {
    case "paid":
      return {
        label: "Paid",
        headline: "Thank you!",
        text: `${figure(coins)} coins are in your wallet.`,
        tone: "good",
      };
    case "pending":
      return {
        label: "Pending",
        headline: "Your payment is on its way",
        text: "The coins arrive when it clears, which can take a few days. You need not wait here.",
      };
    case "open":
      return bounced
        ? {
            label: "Not finished",
            headline: "That way of paying was declined",
            text: `You were not charged. Choose another at ${title}.`,
            tone: "bad",
          }
        : {
            label: "Not finished",
            headline: `Waiting for ${title}`,
            text: `If you have paid, the coins arrive as soon as ${title} says so, even if you leave this page.`,
          };
    case "declined":
      return { ...unpaid("Declined", "The payment was declined"), tone: "bad" };
    case "cancelled":
      return unpaid("Cancelled", "Purchase cancelled");
    case "expired":
      return unpaid("Expired", "This purchase expired");
    case "refunded":
      return {
        label: coins_reversed < coins ? "Partly refunded" : "Refunded",
        headline: "This purchase was refunded",
        text: `${taken}.`,
      };
    case "disputed":
      return { label: "Disputed", headline: "This payment is disputed", text: `${taken}.`, tone: "bad" };
  }
}
