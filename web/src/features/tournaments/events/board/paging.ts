/** The page that a TV shows at this turn. The pages are as even as can be, so that the last is not nearly empty. */
export function pageOf<Item>(items: Item[], most: number, turn: number) {
  const count = Math.max(1, Math.ceil(items.length / most));
  const [at, size] = [turn % count, Math.ceil(items.length / count)];
  return { items: items.slice(at * size, (at + 1) * size), label: count > 1 ? `${at + 1} of ${count}` : "" };
}
