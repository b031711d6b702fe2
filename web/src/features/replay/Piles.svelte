<!-- @component Every hand and pile of a frame, face up. -->
<script lang="ts">
  import { cardName } from "@/cards/card";
  import Spread from "@/cards/Spread.svelte";
  import type { FaceUpStyle, Player } from "@/games/contract";
  import { who } from "@/table/who";
  import type { Pile } from "@/wire/generated/replays";

  const PLAYING_CARD = /^[2-9TJQKA][SHDC]$/;

  interface Props {
    faceUp?: FaceUpStyle;
    piles: Pile[];
    /** For cards that are not playing cards. */
    names: Record<string, string>;
    people: Player[];
  }

  const { faceUp = {}, piles, names, people }: Props = $props();
  const hidden = $derived(faceUp.handsAreOnTable ? piles.filter(({ kind }) => kind !== "hand") : piles);
  const hasNames = $derived(Object.keys(names).length > 0);
  const isOneRow = $derived(!hasNames && hidden.every(({ kind }) => kind !== "hand"));

  function titleOf({ kind, seat }: Pile): string {
    if (seat === null) return `${faceUp.pile ?? "The pile"}, top first`;
    const name = who(people[seat]);
    return { hand: name, face_down: `${name}’s ${faceUp.faceDown ?? "face-down card"}`, draw: `${name} will draw` }[kind];
  }

  function facesOf({ cards, seat }: Pile): string[] {
    return cards.map((card) => {
      if (typeof card === "string") return names[card] ?? card;
      return faceUp.playingCard?.(card, seat) ?? String(card);
    });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section class={{ hasNames, isOneRow }} aria-label="Cards face up" tabindex="0">
  {#each hidden as pile (`${pile.kind} ${pile.seat}`)}
    {const faces = $derived(facesOf(pile))}
    <div class={[pile.kind, { shared: pile.seat === null }]} role="group" aria-label={titleOf(pile)}>
      <h2 style:--side={pile.seat === null ? null : `var(--side-${(people[pile.seat]?.side ?? 0) % 2})`}>
        <bdi>{titleOf(pile)}</bdi>
      </h2>
      {#if !faces.length}
        <p>None</p>
      {:else if !hasNames && faces.every((face) => PLAYING_CARD.test(face))}
        <Spread cards={faces} label={faces.map(cardName).join(", ")} shown={0.5} />
      {:else}
        <ol>
          {#each faces as face, index (index)}<li>{face}</li>{/each}
        </ol>
      {/if}
    </div>
  {/each}
</section>

<style>
  section {
    --card-width: 2rem;
    display: grid;
    grid-area: piles;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1) var(--space-3);
    align-content: start;
    height: 9.3rem;
    padding: var(--space-1) var(--space-3);
    overflow: hidden auto;
    outline-offset: -3px;
    background: var(--surface);
  }
  .shared,
  .hasNames > div {
    grid-column: 1 / -1;
  }
  div > :global([role="img"]) {
    justify-content: start;
  }
  h2 {
    margin-bottom: 2px;
    overflow: hidden;
    color: var(--side, var(--muted));
    font: 700 var(--text-xs) / 1.25 var(--font-body);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  p {
    height: calc(var(--card-width) * 1.4);
    color: var(--muted);
    font-size: var(--text-xs);
  }
  .hasNames p {
    height: 1.25rem;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 1px 6px;
    border-radius: 5px;
    background: var(--paper);
    color: var(--ink);
    font-size: var(--text-xs);
    font-weight: 700;
  }
  .draw li {
    background: var(--night);
    color: var(--text);
    font-weight: 400;
  }
  /* A small phone's table needs the height. */
  @media (orientation: portrait) and (height < 760px) {
    .hasNames {
      height: 7rem;
    }
    .isOneRow {
      grid-template-columns: repeat(2, minmax(0, 1fr)) 11.5rem;
      column-gap: var(--space-2);
      height: 4.4rem;
    }
    .isOneRow .shared {
      grid-column: 3;
    }
  }
  @media (orientation: landscape) and (width >= 560px) {
    section {
      --card-width: clamp(2rem, 7vh, 4rem);
      gap: var(--space-3);
      width: clamp(11rem, 24vw, 24rem);
      height: auto;
      padding: var(--space-3);
    }
    div {
      grid-column: 1 / -1;
    }
    .shared {
      --card-width: 2.2rem;
    }
    h2 {
      font-size: var(--text-sm);
    }
  }
  @media (height < 480px) {
    section {
      gap: 2px;
      padding-block: 2px;
    }
    h2 {
      font-size: var(--text-xs);
    }
  }
</style>
