<!-- @component A game's options as text, for someone who cannot change them. -->
<script lang="ts">
  import { chosenIn, hintOf, type OptionRow, type OptionsProps, rowsOf } from "./options";

  const props: OptionsProps = $props();
  const rows = $derived(rowsOf(props));

  function wordsFor(row: OptionRow): string {
    if (row.kind === "switch") return row.value ? "Yes" : "No";
    return chosenIn(row)?.label ?? String(row.value);
  }
</script>

{#if rows.length}
  <dl>
    {#each rows as row (row.name)}
      {const hint = $derived(hintOf(row))}
      <div>
        <dt>
          {row.label}
          {#if hint}<small>{hint}</small>{/if}
        </dt>
        <dd>{wordsFor(row)}</dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  dl,
  dd {
    margin: 0;
  }
  div {
    display: flex;
    gap: var(--space-3);
    align-items: baseline;
    justify-content: space-between;
    padding-block: var(--space-2);
  }
  dt {
    font-weight: 600;
  }
  dd {
    flex: none;
    max-width: 50%;
    color: var(--accent);
    font-weight: 700;
    text-align: end;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-sm);
    font-weight: 400;
    line-height: 1.25;
  }
</style>
