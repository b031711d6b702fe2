<!-- @component What each place pays. Before the start, from the field so far up to a full one. -->
<script lang="ts">
  import { capitalised, figure } from "@/ui/words";
  import type { TournamentDetails } from "@/wire/generated/tournaments";
  import { coins, roundName } from "./words";

  const { details }: { details: TournamentDetails } = $props();
  const { prizes, prizes_so_far, team_size } = $derived(details);
  const mayGrow = $derived(prizes.join() !== prizes_so_far.join());

  const placeName = (place: number) => ["Champion", "Runner-up"][place] ?? capitalised(roundName(place - 1));
</script>

<dl>
  {#each prizes as prize, place (place)}
    {const soFar = $derived(prizes_so_far[place] ?? 0)}
    <div>
      <dt>{placeName(place)}</dt>
      <dd>{soFar < prize ? `${figure(soFar)} to ` : ""}{coins(prize)}{team_size > 1 ? " each" : ""}</dd>
    </div>
  {/each}
</dl>
{#if mayGrow}<p>The prizes grow as more enter.</p>{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
    margin: 0;
  }
  dt,
  p {
    color: var(--muted);
  }
  dd {
    margin: 0;
    font-weight: 700;
  }
</style>
