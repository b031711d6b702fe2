<!-- @component All that an entrant agrees to. -->
<script lang="ts">
  import OptionsSummary from "@/games/OptionsSummary.svelte";
  import { FORMATS } from "../formats";
  import type { ClubEvent } from "./details";
  import { termsOf } from "./words";

  const { details }: { details: ClubEvent } = $props();
  const { format, event } = $derived(details);
</script>

<p><b>{FORMATS[format].title}.</b> {FORMATS[format].line}</p>
<div class="columns">
  <div>
    <dl>
      {#each termsOf(details) as [term, value] (term)}
        <div><dt>{term}</dt><dd>{value}</dd></div>
      {/each}
    </dl>
    <h3>Tie-breaks</h3>
    {#if format === "swiss" || format === "round_robin"}
      <p>A win is 2 points and a draw 1. Those who are level are parted by:</p>
    {/if}
    <ol>
      {#each event.tie_breaks as rule (rule)}<li>{rule}</li>{/each}
    </ol>
  </div>
  <div>
    <h3>At the table</h3>
    <OptionsSummary game={details.game} options={details.options} withTable />
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0 var(--space-6);
  }
  h3 {
    margin-block: var(--space-3) var(--space-1);
  }
  dl,
  dd,
  ol {
    margin: 0;
  }
  dl > div {
    display: flex;
    gap: var(--space-3);
    justify-content: space-between;
    padding-block: var(--space-2);
  }
  dt {
    flex: none;
    font-weight: 600;
  }
  dd {
    color: var(--accent);
    font-weight: 700;
    text-align: end;
  }
  ol {
    padding-left: 1.3em;
  }
</style>
