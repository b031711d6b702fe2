<script lang="ts">
  import type { Snippet } from "svelte";
  import { titleOf } from "@/games/registry";
  import Coins from "@/ui/Coins.svelte";
  import { counted, when } from "@/ui/words";
  import { ask, polled } from "./requests.svelte";
  import LiveMatchActions from "./LiveMatchActions.svelte";
  import Loaded from "./parts/Loaded.svelte";
  import Person from "./parts/Person.svelte";
  import Rows from "./parts/Rows.svelte";
  import Tag from "./parts/Tag.svelte";
  import { span, spelled } from "./words";

  const LONG_QUIET_S = 300;

  const { user, code, empty }: { user?: string; code?: string; empty: Snippet } = $props();
  const answer = polled(() => ask({ type: "admin.matches", user, code }));
</script>

<Loaded {answer}>
  {#snippet children({ matches, total })}
    <Rows items={matches} key={({ room }) => room} {empty}>
      {#snippet row({ details, started_at, quiet_seconds, unattended })}
        <span class="line">
          <b>{titleOf(details.game)}</b>
          <Tag text={details.kind === "private" ? `Private ${details.code}` : spelled(details.kind)} />
          {#if unattended}<Tag text="Waiting for its players" />
          {:else if quiet_seconds > LONG_QUIET_S}<Tag text="Quiet" tone="bad" />{/if}
          {#if details.stake}<span><Coins amount={details.stake} /> <small>a seat</small></span>{/if}
        </span>
        <span class="line">
          {#each details.seats as seat, index (index)}<Person user={seat?.user ?? null} />{/each}
        </span>
        <small>No move for {span(quiet_seconds)}. Began {when(started_at)}.</small>
      {/snippet}
      {#snippet end({ details })}<LiveMatchActions {details} />{/snippet}
    </Rows>
    {#if total > matches.length}<small>
        The {matches.length} quietest of {counted(total, "match", "matches")}.
      </small>{/if}
  {/snippet}
</Loaded>
