<script lang="ts">
  import Glyph from "../art/Glyph.svelte";
  import { statusGlyph } from "../art/glyphs";
  import type { StatusView } from "../generated";
  import Explained from "../parts/Explained.svelte";
  import { useRun } from "../run";
  import { statusText, statusTitle } from "../words";

  /** Beyond `room`, the rest share the last place. */
  const { statuses, room }: { statuses: StatusView[]; room: number } = $props();
  const run = useRun();
  const shown = $derived(statuses.length > room ? statuses.slice(0, room - 1) : statuses);
  const rest = $derived(statuses.slice(shown.length));
</script>

{#each shown as held (`${held.status} ${held.partner}`)}
  {const face = $derived(run.view.statuses[held.status])}
  <Explained title={statusTitle(run, held)} text={statusText(run.view, held)}>
    <span class={face?.kind}>
      <Glyph drawing={statusGlyph(held.status, face)} size={1.25} />{held.partner ? "" : held.amount}
    </span>
  </Explained>
{/each}
{#if rest.length}
  <Explained
    title="{rest.length} more"
    text={rest.map((held) => `${statusTitle(run, held)}: ${statusText(run.view, held)}`).join(" ")}
  >
    <span>+{rest.length}</span>
  </Explained>
{/if}

<style>
  span {
    display: flex;
    align-items: center;
    height: 1.5em;
    padding: 0 0.2em 0 0.1em;
    border: 1px solid rgb(43 33 28 / 45%);
    border-radius: 0.5em;
    background: #e6f2d5;
    font-size: 0.78em;
    font-weight: 800;
  }
  .debuff {
    background: #f0e0f7;
  }
</style>
