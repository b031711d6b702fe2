import type { Balance } from "@/wire/generated/wallet";
import { on, onConnect, request } from "@/wire/server";
import { session } from "@/wire/session.svelte";

let latest = $state.raw<(Balance & { user: string }) | null>(null);
const own = () => (latest?.user === session.user?.id ? latest : null);

export const wallet = {
  /** The balance is null until it is known, as for a visitor with no session. */
  get balance(): number | null {
    return own()?.balance ?? null;
  },
  /** This changes with every new line of the history. */
  get version(): number | null {
    return own()?.version ?? null;
  },
};

/** Answers and frames can overtake each other, so an older balance is dropped. */
export function noteBalance({ balance, version }: Balance): void {
  if (session.user && version > (wallet.version ?? -1)) latest = { user: session.user.id, balance, version };
}

/** If the request fails, the last balance stands until the next change or connection. */
export function refreshBalance(): void {
  if (session.user) request({ type: "wallet.get" }).then(noteBalance, () => {});
}

export function followBalance(): void {
  on("wallet.changed", noteBalance);
  onConnect(refreshBalance);
}
