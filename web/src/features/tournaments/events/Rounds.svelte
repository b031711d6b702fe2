<!-- @component One round's tables, by default the latest. A round that the page does not hold is fetched. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Button from "@/ui/Button.svelte";
  import Pending from "@/ui/Pending.svelte";
  import { fetched } from "@/wire/fetched.svelte";
  import type { BracketPairing } from "@/wire/generated/tournaments";
  import { request } from "@/wire/server";
  import Pairing from "../Pairing.svelte";
  import { isOwnTeam } from "../pairings";

  const { details, scores, tool }: Pick<ComponentProps<typeof Pairing>, "details" | "scores" | "tool"> = $props();
  const { tournament, version, first_round, rounds } = $derived(details);
  const latest = $derived(first_round + rounds.length - 1);
  let chosen = $state<number | null>(null);
  const shown = $derived(chosen ?? latest);
  const missing = $derived(shown < first_round ? shown : null);
  // Reading the version asks again after a correction.
  const earlier = fetched(async () =>
    missing && version ? (await request({ type: "tournament.get", tournament, until_round: missing })).details : null,
  );
  const pairings = $derived(
    rounds[shown - first_round] ?? earlier.value?.rounds.find(([pairing]) => pairing?.round === shown),
  );

  const isMine = ({ teams }: BracketPairing) => Number(teams.some((team) => isOwnTeam(details.teams, team)));
  const turnTo = (round: number) => (chosen = round < latest ? round : null);
</script>

{#if details.round_count > 1}
  <div class="pager">
    <Button size="small" data-repeatable disabled={shown <= 1} onclick={() => turnTo(shown - 1)}>Earlier</Button>
    <h3 aria-live="polite">Round {shown} of {details.round_count}</h3>
    <Button size="small" data-repeatable disabled={shown >= latest} onclick={() => turnTo(shown + 1)}>Later</Button>
  </div>
{/if}
{#if pairings}
  <ul>
    {#each pairings.toSorted((one, other) => isMine(other) - isMine(one)) as pairing (pairing.number)}
      <Pairing {pairing} {details} {scores} {tool} />
    {/each}
  </ul>
{:else}
  <Pending answer={earlier} />
{/if}

<style>
  .pager {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
  }
  h3 {
    font-size: 1rem;
    text-align: center;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-2);
    margin: 0;
    padding: 0;
  }
</style>
