import { explain } from "@/wire/refusal";
import { on, onConnect } from "@/wire/server";

/** Keeps an answer fresh while a component is drawn: when what `ask` reads changes, a match counts, or the link returns. */
export function fetched<Value>(ask: () => Promise<Value>) {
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

  $effect(() => {
    void refresh();
    const stops = [onConnect(refresh), on("progress.made", refresh)];
    return () => stops.forEach((stop) => stop());
  });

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
