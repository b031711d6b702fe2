<!-- @component Calls an entrant to their match from any page. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { address } from "@/app/router.svelte";
  import { session } from "@/wire/session.svelte";
  import Countdown from "./Countdown.svelte";
  import { followPlaces, isUnvisited, places } from "./places.svelte";
  import PlayButton from "./PlayButton.svelte";
  import { standing } from "./words";

  const me = $derived(session.user?.id);
  const place = $derived(
    [...places.values()].find(
      (one) =>
        (one.stage === "called" || isUnvisited(one)) &&
        ![`/tournaments/${one.tournament}`, `/room/${one.call?.room}`].includes(address.path),
    ),
  );

  $effect(() => (me ? untrack(followPlaces) : undefined));
</script>

{#if place}
  <aside aria-label="Tournament call">
    <div>
      <a href="/tournaments/{place.tournament}">{place.name}</a>
      {#if place.call && !place.call.room}<Countdown ms={place.call.left_ms} />{/if}
      <p role="alert">{standing(place)}</p>
    </div>
    <PlayButton {place} />
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    inset: calc(52px + env(safe-area-inset-top)) var(--space-2) auto;
    z-index: 25;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-items: center;
    justify-content: space-between;
    max-width: 30rem;
    margin: auto;
    padding: var(--space-2) var(--space-3);
    border: 2px solid var(--accent);
    border-radius: var(--radius);
    background: var(--night);
    box-shadow: var(--shadow-lg);
  }
  a {
    margin-right: var(--space-2);
    font-weight: 700;
  }
</style>
