import { session } from "@/wire/session.svelte";
import { keepInTab, keptInTab } from "@/wire/tab";

let latest = $state<string | null>(null);

/** A new recovery code that the player has not yet kept. It outlasts a reload, but not the session. */
export const recovery = {
  get code(): string {
    // Until the user is known, what the tab holds may be someone else's.
    return session.user ? (latest ?? keptInTab("recoveryCode")) : "";
  },
  set code(text: string) {
    latest = text;
    keepInTab("recoveryCode", text);
  },
};
