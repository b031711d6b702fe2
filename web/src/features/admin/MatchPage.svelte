<!-- @component One room, whatever has become of it, with only the ways in that are open to an admin. -->
<script lang="ts">
  import { titleOf } from "@/games/registry";
  import Button from "@/ui/Button.svelte";
  import Coins from "@/ui/Coins.svelte";
  import type { RoomDetails } from "@/wire/generated/rooms";
  import { ask, polled } from "./requests.svelte";
  import LiveMatchActions from "./LiveMatchActions.svelte";
  import Loaded from "./parts/Loaded.svelte";
  import Person from "./parts/Person.svelte";
  import Tag from "./parts/Tag.svelte";
  import { spelled } from "./words";

  const { room }: { room: string } = $props();
  const answer = polled(() => ask({ type: "room.get", room }));

  function standing({ status, options }: RoomDetails): string {
    if (status === "waiting") return "The match has not started.";
    if (status === "closed") return "The room has closed. No match was finished here, so there is no replay.";
    if (status === "playing") {
      return `${options.spectators ? "" : "The host allows no spectators. "}The replay opens when the match is over.`;
    }
    return options.spectators && options.public_replay !== false
      ? "Anyone who has the link can watch the replay."
      : "The replay is kept to those who played. If you open it, the audit log says so.";
  }
</script>

<Loaded {answer}>
  {#snippet children({ details })}
    <div class="line">
      <h1>{titleOf(details.game)}</h1>
      <Tag text={spelled(details.kind)} />
      <Tag text={spelled(details.status)} tone={details.status === "playing" ? "good" : "plain"} />
      {#if details.stake}<span><Coins amount={details.stake} /> <small>a seat</small></span>{/if}
    </div>
    <div class="line">
      {#each details.seats as seat, index (index)}{#if seat}<Person user={seat.user} />{/if}{/each}
    </div>
    <small>{standing(details)}</small>
    <div class="line">
      {#if details.status === "playing"}
        <LiveMatchActions {details} />
      {:else if details.status === "finished"}
        <Button size="small" variant="primary" href="/replay/{room}">Open the replay</Button>
      {/if}
    </div>
  {/snippet}
</Loaded>
