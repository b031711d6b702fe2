<script lang="ts">
  import { useRun } from "../run";
  import { glossary } from "./cardWords";

  const { cards }: { cards: string[] } = $props();
  const run = useRun();
</script>

{#each glossary(run.view, cards) as { name, text }, n (n)}
  <p><b>{name}:</b> {text}</p>
{/each}

<style>
  p {
    margin-top: 0.4em;
    font-size: 0.85em;
    line-height: 1.25;
  }
</style>
