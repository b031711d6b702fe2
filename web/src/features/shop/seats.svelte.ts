import type { Look, Serving } from "@/wire/generated/shop";

/** What shows at the seats of the open room. TableService fills it, and each seat plate reads it. */
export const table = $state({ flags: {} as Record<string, Look>, servings: [] as Serving[] });

export function putDown(serving: Serving): void {
  const others = table.servings.filter(({ seat, kind }) => seat !== serving.seat || kind !== serving.kind);
  table.servings = [...others, serving];
}
