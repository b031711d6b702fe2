import { listNames } from "@/people/names.svelte";
import { capitalised, counted } from "@/ui/words";

const UNITS = [
  [86_400, "day"],
  [3600, "hour"],
  [60, "minute"],
] as const;

const PROVIDERS: Record<string, string> = { stripe: "Stripe", paypal: "PayPal" };

export const providerName = (provider: string) => PROVIDERS[provider] ?? provider;
export const money = (amount: string, currency: string) =>
  Number(amount).toLocaleString("en", { style: "currency", currency });
export const rounded = (amount: number) =>
  amount.toLocaleString("en-GB", { maximumFractionDigits: amount < 10 ? 1 : 0 });

/** `match.room_voided` reads "Match room voided". */
export function spelled(id: string): string {
  return capitalised(id.replace(/[._-]+/g, " "));
}

export function span(seconds: number): string {
  const [size, unit] = UNITS.find(([size]) => seconds >= 2 * size) ?? [1, "second"];
  return counted(Math.round(seconds / size), unit);
}

export function noAnswerFrom(services: string[]): string {
  return `No answer from the ${listNames(services)} ${services.length > 1 ? "services" : "service"}`;
}

/** `[0, 1, 2, 7]` reads "0–2, 7". */
export function ranges(numbers: number[]): string {
  const runs: [number, number][] = [];
  for (const number of [...numbers].sort((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([from, to]) => (from === to ? from : `${from}–${to}`)).join(", ");
}
