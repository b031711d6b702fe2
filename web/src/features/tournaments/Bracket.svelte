<!-- @component The rounds side by side, or one below another on a phone. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { capitalised } from "@/ui/words";
  import Pairing from "./Pairing.svelte";
  import { roundName } from "./words";

  type Props = Pick<ComponentProps<typeof Pairing>, "details" | "scores" | "tool">;

  const { details, scores, tool }: Props = $props();
  const { rounds } = $derived(details);
</script>

<div class="rounds">
  {#each rounds as pairings, round (round)}
    {const roundsLeft = $derived(rounds.length - 1 - round)}
    <section>
      <h3>{capitalised(roundName(roundsLeft))}{roundsLeft === 1 || roundsLeft === 2 ? "s" : ""}</h3>
      <ol>
        {#each pairings as pairing, place (place)}<Pairing {pairing} {details} {scores} {tool} />{/each}
      </ol>
    </section>
  {/each}
</div>

<style>
  .rounds {
    display: grid;
    gap: var(--space-4);
  }
  section,
  ol {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }
  h3 {
    color: var(--muted);
    font-size: 1rem;
  }
  ol {
    flex: 1;
    justify-content: space-around;
    margin: 0;
    padding: 0;
  }
  @media (width >= 720px) {
    .rounds {
      grid-auto-columns: minmax(13rem, 1fr);
      grid-auto-flow: column;
      overflow-x: auto;
    }
  }
</style>
