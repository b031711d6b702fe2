<script lang="ts">
  import type { Player } from "@/games/contract";
  import Button from "@/ui/Button.svelte";
  import Coins from "@/ui/Coins.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Field from "@/ui/Field.svelte";
  import Loading from "@/ui/Loading.svelte";
  import type { Item } from "@/wire/generated/shop";
  import { wallet } from "../wallet/wallet.svelte";
  import { pictureOf } from "./art";
  import { serve, catalogue } from "./catalogue.svelte";

  interface Props {
    room: string;
    players: Player[];
    ownSeat: number;
    onclose: () => void;
  }

  const { room, players, ownSeat, onclose }: Props = $props();
  // svelte-ignore state_referenced_locally
  let seat = $state(ownSeat);
  let chosenId = $state<string>();
  const menu = $derived(catalogue.items?.filter((item) => item.consumable));
  const chosen = $derived(
    menu?.find(({ id }) => id === chosenId) ?? menu?.find(({ owned }) => owned) ?? menu?.[0],
  );

  async function order(item: Item) {
    await serve(item, room, seat);
    onclose();
  }
</script>

<Dialog title="Drinks and cigars" {onclose}>
  <Field label="For">
    <select bind:value={seat}>
      {#each players as player (player.seat)}
        <option value={player.seat}>{player.seat === ownSeat ? "Yourself" : player.name}</option>
      {/each}
    </select>
  </Field>
  {#if menu}
    <div class="menu">
      {#each menu as item (item.id)}
        <button aria-pressed={item === chosen} onclick={() => (chosenId = item.id)}>
          <img src={pictureOf(item.art)} alt="" width="48" height="48" />
          {item.name}
          {#if item.owned}<b>You have {item.owned}</b>{:else}<Coins amount={item.price} />{/if}
        </button>
      {:else}
        <p>The bar is closed.</p>
      {/each}
    </div>
  {:else}
    <Loading />
  {/if}
  {#snippet actions()}
    {#if wallet.balance !== null}<p class="purse">You have <Coins amount={wallet.balance} /></p>{/if}
    {#if chosen}
      <Button variant="primary" onclick={() => order(chosen)}>
        {chosen.owned ? "Serve" : "Buy and serve"}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .menu {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
    margin-top: var(--space-3);
  }
  button {
    display: grid;
    align-content: space-between;
    justify-items: center;
    padding: var(--space-2) var(--space-1);
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--night);
    font-size: var(--text-xs);
  }
  button[aria-pressed="true"] {
    border-color: var(--accent);
  }
  .purse {
    align-self: center;
    color: var(--muted);
  }
</style>
