<!-- @component What an enemy will do next, with the damage that the viewer would really take. -->
<script lang="ts">
  import Glyph from "../art/Glyph.svelte";
  import { SKULL, TAGS } from "../art/glyphs";
  import type { Intent } from "../generated";
  import Explained from "../parts/Explained.svelte";
  import { useRun } from "../run";
  import { hitsText, intentText, objectName, total } from "../words";

  const { intent, doomed }: { intent: Intent; doomed: boolean } = $props();
  const run = useRun();
  const own = $derived(run.view.seat === null ? [] : (intent.hits[run.view.seat] ?? []));
  const hits = $derived(own.length ? own : (intent.hits.toSorted((a, b) => total(b) - total(a))[0] ?? []));
</script>

<Explained title={intent.name} text={doomed ? "It will die before it can act." : intentText(run, intent)}>
  <span class={["intent", { attack: hits.length, doomed }]}>
    <span class="signs">
      {#if doomed}<Glyph drawing={SKULL} size={1.1} />{/if}
      {#each intent.tags as tag (tag)}
        <Glyph drawing={TAGS[tag]} size={1.15} />{#if tag === "attack"}<b>{hitsText(hits)}</b>{/if}
      {:else}
        <b>…</b>
      {/each}
    </span>
    {#if intent.aim}<small>at <bdi>{objectName(run, intent.aim)}</bdi></small>{/if}
  </span>
</Explained>

<style>
  .intent {
    display: grid;
    padding: 0.12em 0.35em;
    border: 0.11em solid var(--ink);
    border-radius: var(--wobble);
    background: var(--paper);
  }
  .attack {
    border-color: var(--harm);
    color: var(--harm);
  }
  .doomed b {
    text-decoration: line-through;
  }
  .signs {
    display: flex;
    gap: 0.1em;
    align-items: center;
    justify-content: center;
  }
  b {
    font-weight: 900;
  }
  small {
    max-width: 6.6em;
    overflow: hidden;
    font-size: 0.7em;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
