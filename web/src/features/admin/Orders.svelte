<script lang="ts">
  import type { Snippet } from "svelte";
  import Coins from "@/ui/Coins.svelte";
  import { counted, when } from "@/ui/words";
  import { ask, paged } from "./requests.svelte";
  import GiveOrder from "./GiveOrder.svelte";
  import Loaded from "./parts/Loaded.svelte";
  import Person from "./parts/Person.svelte";
  import Rows from "./parts/Rows.svelte";
  import Tag from "./parts/Tag.svelte";
  import Warning from "./parts/Warning.svelte";
  import { money, providerName, spelled } from "./words";

  const TONES: Record<string, "good" | "bad"> = {
    paid: "good",
    declined: "bad",
    refunded: "bad",
    disputed: "bad",
  };

  interface Props {
    user?: string;
    text?: string;
    troubled?: boolean;
    empty: Snippet;
  }

  const { user, text, troubled, empty }: Props = $props();
  const answer = paged(async (before: string | null) => {
    const { orders, next } = await ask({ type: "admin.orders", user, text, troubled, before });
    return { items: orders, next };
  });
</script>

<Loaded {answer}>
  {#snippet children({ items, next })}
    <Rows {items} key={({ id }) => id} older={next ? answer.showOlder : null} {empty}>
      {#snippet row(order)}
        <span class="line">
          <b>{money(order.price, order.currency)}</b>
          <Tag text={spelled(order.status)} tone={TONES[order.status]} />
          {#if !user && !order.unclaimed}<Person user={order.user} />{/if}
        </span>
        <span class="line">
          <span>{order.name}</span>
          <Coins amount={order.coins} />
        </span>
        <small>
          {when(order.created_at)}, {providerName(order.provider)}
          <code>{order.payment ?? order.reference ?? ""}</code>
        </small>
        {#if order.coins_reversed}
          <small>
            {money(order.money_reversed, order.currency)} and {counted(order.coins_reversed, "coin")} taken back.
          </small>
        {/if}
        {#if order.problem}<Warning>{order.problem}</Warning>{/if}
        {#if order.unclaimed}<span><GiveOrder order={order.id} /></span>{/if}
      {/snippet}
    </Rows>
  {/snippet}
</Loaded>

<style>
  code {
    user-select: all;
  }
</style>
