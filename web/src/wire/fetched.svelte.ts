import type { Frames } from "./contracts";
import { keepFresh } from "./refreshing";
import { explain } from "./refusal";

/** Keeps an answer fresh while a component is drawn: when what `ask` reads changes, the socket returns, or `frame` comes. */
export function fetched<Value>(ask: () => Promise<Value>, frame?: keyof Frames) {
  let value = $state.raw<Value | null>(null);
  let problem = $state<string | null>(null);
  let latest = 0;

  async function refresh() {
    const turn = ++latest;
    try {
      const answer = await ask();
      if (turn === latest) [value, problem] = [answer, null];
    } catch (failure) {
      if (turn === latest) problem = explain(failure);
    }
  }

  $effect(() => keepFresh(refresh, frame));

  return {
    refresh,
    get value() {
      return value;
    },
    get problem() {
      return problem;
    },
  };
}

interface Page<Item, Place> {
  items: Item[];
  next: Place | null;
}

/** A list whose older pages are added on request. */
export function paged<Item, Place>(
  fetchPage: (before: Place | null) => Promise<Page<Item, Place>>,
  frame?: keyof Frames,
) {
  const newest = fetched(() => fetchPage(null), frame);
  let shown = $derived(newest.value);

  return {
    refresh: newest.refresh,
    get value() {
      return shown;
    },
    get problem() {
      return newest.problem;
    },
    async showOlder() {
      const before = shown;
      if (!before) return;
      const { items, next } = await fetchPage(before.next);
      if (shown === before) shown = { items: [...before.items, ...items], next };
    },
  };
}
