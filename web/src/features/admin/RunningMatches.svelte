<script lang="ts">
  import type { Snippet } from "svelte";
  import { titleOf } from "@/games/registry";
  import Button from "@/ui/Button.svelte";
  import Coins from "@/ui/Coins.svelte";
  import { counted, when } from "@/ui/words";
  import type { RoomDetails } from "@/wire/generated/rooms";
  import { ask, watched } from "./asking.svelte";
  import Action from "./parts/Action.svelte";
  import Loaded from "./parts/Loaded.svelte";
  import Person from "./parts/Person.svelte";
  import Rows from "./parts/Rows.svelte";
  import Tag from "./parts/Tag.svelte";
  import { span, spelled } from "./words";

  const REFRESH_MS = 10_000;
  const LONG_QUIET_S = 300;

  const { user, code, empty }: { user?: string; code?: string; empty: Snippet } = $props();
  const answer = watched(() => ask({ type: "admin.matches", user, code }), REFRESH_MS);

  function consequence({ kind, stake }: RoomDetails): string {
    if (kind === "tournament")
      return "Nobody wins, and the tournament treats it as a draw. This cannot be undone.";
    const refund = stake ? ` Each player gets back their ${counted(stake, "coin")}.` : "";
    return `Nobody wins, and no rating changes.${refund} This cannot be undone.`;
  }

  async function endMatch(room: string, reason: string) {
    const { abandoned } = await ask({ type: "admin.end_match", room, reason });
    return abandoned ? "The match is ended." : "The match had just finished, and its result stands.";
  }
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
      {#snippet end({ room, details })}
        {#if details.options.spectators}<Button size="small" href="/room/{room}">Watch</Button>{/if}
        <Action
          label="End match"
          title="End this match of {titleOf(details.game)}?"
          text={consequence(details)}
          danger
          reason="required"
          act={(reason) => endMatch(room, reason)}
        />
      {/snippet}
    </Rows>
    {#if total > matches.length}<small>
        The {matches.length} quietest of {counted(total, "match", "matches")}.
      </small>{/if}
  {/snippet}
</Loaded>
