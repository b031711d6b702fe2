<!-- @component One item on the shop's shelf. -->
<script lang="ts">
  import { announce } from "@/ui/announcer.svelte";
  import Button from "@/ui/Button.svelte";
  import Coins from "@/ui/Coins.svelte";
  import { figure } from "@/ui/words";
  import type { Item } from "@/wire/generated/shop";
  import { wallet } from "../wallet/wallet.svelte";
  import { pictureOf } from "./art";
  import { buy, equip } from "./catalogue.svelte";

  const { item }: { item: Item } = $props();
  const picture = $derived(pictureOf(item.art));
  const lacking = $derived(item.price - (wallet.balance ?? item.price));
  const standing = $derived.by(() => {
    if (item.owned && item.consumable) return `You have ${item.owned}`;
    if (item.owned) return item.equipped ? "In use" : "Yours";
    return lacking > 0 ? `${figure(lacking)} more to go` : "";
  });

  async function purchase() {
    await buy(item);
    announce(`Bought ${item.name}.`);
  }
</script>

<li class={{ equipped: item.equipped }} aria-label={item.name}>
  <div class="picture" style:background-image={item.kind === "cloth" ? `url("${picture}")` : null}>
    {#if item.kind !== "cloth"}<img class={item.kind} src={picture} alt="" loading="lazy" />{/if}
  </div>
  <b>{item.name}</b>
  <small>{standing}</small>
  {#if item.owned && !item.consumable}
    <Button size="small" onclick={() => equip(item, !item.equipped)}>
      {item.equipped ? "Put away" : "Use"}
    </Button>
  {:else if item.for_sale}
    <Button size="small" variant="primary" disabled={lacking > 0} onclick={purchase}>
      Buy <Coins amount={item.price} />
    </Button>
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-2);
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-sm);
    line-height: 1.2;
    text-align: center;
  }
  .equipped {
    border-color: var(--accent);
  }
  .picture {
    display: grid;
    place-items: center;
    height: 104px;
    margin-bottom: var(--space-1);
    border-radius: var(--radius-sm);
    background: var(--night) center;
  }
  img {
    width: auto;
    height: 84px;
  }
  .flag {
    height: 54px;
    box-shadow: 0 0 0 1px var(--line);
  }
  .card_back {
    height: 92px;
    border: 3px solid var(--paper);
    border-radius: 6px;
  }
  small {
    flex: 1;
    min-height: 1.2em;
    color: var(--muted);
  }
</style>
