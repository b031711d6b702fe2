<script lang="ts">
  import Coins from "@/ui/Coins.svelte";
  import Field from "@/ui/Field.svelte";
  import Panel from "@/ui/Panel.svelte";
  import { counted, figure, when } from "@/ui/words";
  import type { PlayerFile } from "@/wire/generated/admin_players";
  import { ask, paged } from "../requests.svelte";
  import Action from "../parts/Action.svelte";
  import Choice from "../parts/Choice.svelte";
  import Loaded from "../parts/Loaded.svelte";
  import Rows from "../parts/Rows.svelte";

  const MAX_ADJUSTMENT = 1_000_000;

  const { player }: { player: PlayerFile } = $props();
  let sign = $state(1);
  let amount = $state<number | null>(null);
  const answer = paged(async (before: number | null) => {
    const { lines, next } = await ask({ type: "admin.ledger", user: player.id, before });
    return { items: lines, next };
  });

  async function adjust(reason: string) {
    const { balance } = await ask({
      type: "admin.adjust_coins",
      user: player.id,
      amount: sign * (amount ?? 0),
      reason,
    });
    amount = null;
    return `${player.name} now has ${counted(balance, "coin")}.`;
  }
</script>

<Panel title="Ledger">
  <Loaded {answer}>
    {#snippet children({ items, next })}
      <div class="line balance">
        <span><Coins amount={items[0]?.balance ?? 0} /></span>
        <Action
          label="Adjust coins"
          title="Adjust {player.name}'s coins"
          text="The ledger keeps it for good. Only another adjustment can undo it."
          confirm="{sign > 0 ? 'Give' : 'Take'} {amount ? counted(amount, 'coin') : 'coins'}"
          danger={sign < 0}
          reason="required"
          reasonHint="They see it in their history."
          act={adjust}
        >
          <Choice
            label="Direction"
            options={[
              [1, "Give"],
              [-1, "Take"],
            ]}
            bind:value={sign}
          />
          <Field label="Coins" stacked>
            <input
              type="number"
              inputmode="numeric"
              min="1"
              max={MAX_ADJUSTMENT}
              required
              bind:value={amount}
            />
          </Field>
        </Action>
      </div>
      <Rows {items} key={({ id }) => id} older={next ? answer.showOlder : null}>
        {#snippet row({ text, at, balance, room })}
          <span>{text}</span>
          <small>
            {when(at)}, balance {figure(balance)}{#if room}. <a href="/admin/matches/{room}">The match</a>{/if}
          </small>
        {/snippet}
        {#snippet end(line)}<Coins amount={line.amount} signed />{/snippet}
        {#snippet empty()}<small>No entries yet.</small>{/snippet}
      </Rows>
    {/snippet}
  </Loaded>
</Panel>

<style>
  .balance {
    justify-content: space-between;
  }
  .balance > span {
    font-size: var(--text-xl);
  }
</style>
