<!-- @component A screen between fights: a heading, its own matter, and how the party stands. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { climber } from "../art/climbers";
  import { TAGS } from "../art/glyphs";
  import Sketch from "../art/Sketch.svelte";
  import Health from "../parts/Health.svelte";
  import Name from "../parts/Name.svelte";
  import Pile from "../parts/Pile.svelte";
  import { useRun } from "../run";

  interface Props {
    title: string;
    subtitle: string;
    noteFor?: (seat: number) => string;
    children: Snippet;
  }

  const { title, subtitle, noteFor, children }: Props = $props();
  const run = useRun();
</script>

<div class="page">
  <div class="heading">
    <div>
      <h2>{title}</h2>
      <p>{subtitle}</p>
    </div>
    {#if run.view.deck.length}<Pile title="Your deck" caption="Deck" drawing={TAGS.draw} cards={run.view.deck} />{/if}
  </div>
  <div class="matter">{@render children()}</div>
  <ul aria-label="Team">
    {#each run.view.players as { seat, hp, max_hp } (seat)}
      <li class={{ own: seat === run.view.seat }}>
        <span class="figure"><Sketch drawing={climber(seat)} /></span>
        <span class="facts">
          <Name {seat} />
          {#if max_hp}<Health {hp} max={max_hp} />{/if}
          {#if noteFor}<small>{noteFor(seat)}</small>{/if}
        </span>
      </li>
    {/each}
  </ul>
</div>

<style>
  .page {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: "heading" auto "matter" minmax(0, 1fr) "team" auto / minmax(0, 1fr);
    gap: 0.5em;
    padding: 0.6em;
  }
  .heading {
    display: flex;
    grid-area: heading;
    gap: 0.4em;
    align-items: start;
    justify-content: space-between;
  }
  h2 {
    font-size: 1.45em;
  }
  p {
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  .heading > :global(button) {
    flex: none;
  }
  .matter {
    position: relative;
    grid-area: matter;
    container: matter / size;
  }
  ul {
    display: grid;
    grid-area: team;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3em;
    align-content: end;
    margin: 0;
    padding: 0;
  }
  li {
    position: relative;
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding: 0.1em 0.5em 0.15em 0.3em;
    border: 0.1em solid var(--ink);
    border-radius: var(--wobble);
    background: var(--paper);
  }
  .own {
    background: #fff0bf;
  }
  .figure {
    flex: none;
    width: 1.9em;
    height: 2.8em;
  }
  .facts {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }
  small {
    overflow: hidden;
    font-size: 0.76em;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @container table (aspect-ratio > 1.15) {
    .page {
      grid-template: "heading matter" auto "team matter" minmax(0, 1fr) / 14em minmax(0, 1fr);
      gap: 0.2em 0.8em;
      padding: 0.4em 0.6em;
    }
    h2 {
      font-size: 1.15em;
    }
    ul {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @container table (aspect-ratio > 1.15) and (height >= 480px) {
    .page {
      grid-template: "heading" auto "matter" minmax(0, 1fr) "team" auto / minmax(0, 1fr);
      gap: 0.8em;
      padding: 1.2em max(1.5em, 50cqw - 29em);
    }
    h2 {
      font-size: 1.9em;
    }
    ul {
      grid-template-columns: repeat(auto-fit, minmax(0, 12em));
      gap: 0.6em;
      justify-content: center;
    }
  }
</style>
