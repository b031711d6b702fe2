<script lang="ts">
  import { gameById } from "@/games/registry";
  import Cover from "@/ui/Cover.svelte";
  import Trophy from "../tournaments/Trophy.svelte";
  import type { Showing } from "./choose";

  interface Props {
    ad: Showing;
    leftMs: number;
    lengthMs: number;
    /** May return a fresher address than the ad's own. */
    onfollow: () => string | undefined;
  }

  const { ad, leftMs, lengthMs, onfollow }: Props = $props();
  const game = $derived(ad.art && gameById(ad.art));

  function follow({ currentTarget: link, button }: MouseEvent & { currentTarget: HTMLAnchorElement }) {
    const isOpening = button < 2;
    if (isOpening) link.href = onfollow() ?? link.href;
  }
</script>

{#snippet content()}
  {#if ad.media}
    {const media = $derived(ad.media)}
    <div class="picture" {@attach (box) => box.replaceChildren(media)}></div>
  {:else if game}
    <div class="picture"><Cover {game} /></div>
  {:else}
    <div class="picture cup"><Trophy /></div>
  {/if}
  <div class="words">
    <small>Ad · <span role="timer">{Math.max(1, Math.ceil(leftMs / 1000))} s</span></small>
    <b>{ad.title}</b>
    <p>{ad.text}</p>
  </div>
{/snippet}

<aside aria-label="Advertisement">
  {#if ad.link}
    <!-- A new tab, so that a slip of the thumb never takes a player from the table. -->
    <a class="card" href={ad.link} target="_blank" rel="noopener sponsored" onclick={follow} onauxclick={follow}>
      {@render content()}
    </a>
  {:else}
    <div class="card">{@render content()}</div>
  {/if}
  <div class="left" style:scale="{Math.max(0, leftMs / lengthMs)} 1"></div>
</aside>

<style>
  aside {
    display: grid;
    grid-template: minmax(0, 1fr) 3px / minmax(0, 1fr);
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-raised);
    font-size: 1rem;
  }
  .card {
    display: grid;
    grid-template: minmax(0, 1fr) / min(46%, 100cqh * 16 / 9) minmax(0, 1fr);
    color: var(--text);
    outline-offset: -3px;
    text-decoration: none;
  }
  .picture {
    position: relative;
    display: grid;
    align-content: center;
    overflow: hidden;
    background: var(--night);
  }
  .picture > :global(:is(img, video, svg)) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .cup {
    background: radial-gradient(circle, #a52c4b, #47204f);
  }
  .cup > :global(svg) {
    scale: 0.75;
  }
  .words {
    display: grid;
    align-content: center;
    padding: 0 var(--space-3);
    line-height: 1.15;
  }
  small {
    color: var(--muted);
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }
  b {
    overflow: hidden;
    font: 1.05rem / 1.25 var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  p {
    max-height: 2.3em;
    overflow: hidden;
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }
  .left {
    background: var(--accent);
    transform-origin: left;
    transition: scale 200ms linear;
  }
  @container ad (aspect-ratio < 1.6) {
    .card {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    }
    .words {
      padding: var(--space-2);
    }
  }
  @container ad ((height >= 100px) and (aspect-ratio >= 1.6)) or (height >= 180px) {
    p {
      max-height: 3.45em;
    }
  }
  @container ad (height < 72px) or ((height < 150px) and (aspect-ratio < 1.6)) {
    p {
      display: none;
    }
  }
</style>
