import type { Item, Pack } from "@/wire/generated/shop";
import { request } from "@/wire/server";
import { session } from "@/wire/session.svelte";
import { noteBalance } from "../wallet/wallet.svelte";

let listed = $state.raw<{ user?: string; items: Item[]; packs: Pack[] } | null>(null);
let loads = 0;
let shownLoad = 0;

export const catalogue = {
  /** Each item says how many the player owns. The list is null until it has loaded. */
  get items(): Item[] | null {
    return listed && listed.user === session.user?.id ? listed.items : null;
  },
  /** A pack is listed only if some provider can charge for it. */
  get packs(): Pack[] {
    return listed?.packs.filter(({ providers }) => providers.length) ?? [];
  },
};

export async function loadCatalogue(): Promise<void> {
  const turn = ++loads;
  const { items, packs } = await request({ type: "shop.list" });
  if (turn < shownLoad) return;
  [listed, shownLoad] = [{ user: session.user?.id, items, packs }, turn];
}

/** This runs after a refusal too, which another tab may have caused. If it fails, the purchase still stands. */
const reload = () => loadCatalogue().catch(() => {});

export async function buy(item: Item): Promise<void> {
  noteBalance(await request({ type: "shop.buy", item: item.id }).finally(reload));
}

export async function equip(item: Item, equipped: boolean): Promise<void> {
  await request({ type: "shop.equip", item: item.id, equipped }).finally(reload);
}

/** Buys the item first if the player has none. */
export async function serve(item: Item, room: string, seat: number): Promise<void> {
  if (!item.owned) await buy(item);
  await request({ type: "shop.serve", item: item.id, room, seat }).finally(reload);
}
