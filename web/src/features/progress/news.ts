import type { Earning } from "@/wire/generated/progress";
import { request } from "@/wire/server";
import { session } from "@/wire/session.svelte";

const shown = new Set<string>();
const nameOf = ({ key }: Earning) => `${session.user?.id} ${key}`;

export const wasShown = (earning: Earning) => shown.has(nameOf(earning));

/** If the server does not hear of it, the worst is that another visit shows these again. */
export function markShown(earned: Earning[]): void {
  if (!earned.length) return;
  for (const earning of earned) shown.add(nameOf(earning));
  request({ type: "progress.seen", keys: earned.map(({ key }) => key) }).catch(() => {});
}
