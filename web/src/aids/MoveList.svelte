<script lang="ts">
  import CardChip from "@/cards/CardChip.svelte";
  import type { Player } from "@/games/contract";
  import type { MoveLine } from "@/games/guide";
  import { who } from "@/table/who";

  const { lines, players }: { lines: MoveLine[]; players: Player[] } = $props();
</script>

<!-- The list is reversed, so that it stays at the newest line unless the reader has scrolled up. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="scroll" tabindex="0" role="group" aria-label="Moves so far">
  <ol>
    {#each lines as { key, heading, seat, text, detail, cards, isGap }, index (key)}
      <li>
        {#if heading !== lines[index - 1]?.heading}<h3>{heading}</h3>{/if}
        <div class="line">
          <p class={{ gap: isGap }}>
            {#if seat !== undefined}<b><bdi>{who(players[seat])}</bdi></b>{/if}
            {text}
            {#if detail}<small>{detail}</small>{/if}
          </p>
          {#each cards ?? [] as { card, seat, caption, best } (card)}
            <span class={["played", { best }]}>
              <CardChip {card} />
              <bdi>{seat === undefined ? caption : who(players[seat])}</bdi>
            </span>
          {/each}
        </div>
      </li>
    {:else}
      <li class="empty">No moves yet. They will be listed here as they are made.</li>
    {/each}
  </ol>
</div>

<style>
  .scroll {
    display: flex;
    flex-direction: column-reverse;
    min-height: 0;
    overflow: hidden auto;
    outline-offset: -3px;
    overscroll-behavior: contain;
  }
  ol {
    margin: 0;
    padding: 0 var(--space-3) var(--space-2);
    font-size: var(--text-sm);
    line-height: 1.25;
    list-style: none;
  }
  h3 {
    padding-block: var(--space-3) var(--space-1);
    color: var(--accent);
    font-size: 1rem;
  }
  .line {
    display: flex;
    gap: 2px;
    align-items: center;
    padding-block: 6px;
    border-top: 1px solid var(--line);
  }
  p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .gap {
    color: var(--muted);
    font-style: italic;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 0.8125rem;
  }
  .played {
    display: grid;
    flex: none;
    gap: 2px;
    justify-items: center;
    width: 2.9rem;
    color: var(--muted);
  }
  .played bdi {
    max-width: 100%;
    overflow: hidden;
    font-size: 0.6875rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .best {
    --chip-ring: var(--accent);
    color: var(--accent);
    font-weight: 700;
  }
  .empty {
    padding-block: var(--space-5);
    color: var(--muted);
    text-align: center;
  }
</style>
