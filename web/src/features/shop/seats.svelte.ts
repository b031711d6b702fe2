import type { Look, Serving } from "@/wire/generated/shop";

/** What shows at the seats of the open room. RoomItems fills it, and each seat plate reads it. */
export const seatItems = $state({ flags: {} as Record<string, Look>, servings: [] as Serving[] });

export function addServing(serving: Serving): void {
  const others = seatItems.servings.filter(({ seat, kind }) => seat !== serving.seat || kind !== serving.kind);
  seatItems.servings = [...others, serving];
}
