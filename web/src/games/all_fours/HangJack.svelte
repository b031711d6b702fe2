<!-- @component The table's loudest moment: a banner, and a burst of carnival confetti from behind it. -->
<script lang="ts">
  const COLOURS = ["--mango", "--lagoon", "--sunset", "--lime", "--paper", "--hibiscus"];
  const PIECES = 36;

  const { by, still }: { by: string; still: boolean } = $props();
</script>

<div class={["moment", { still }]}>
  {#each { length: still ? 0 : PIECES }, piece (piece)}
    <i
      style:background="var({COLOURS[piece % COLOURS.length]})"
      style:--x="{((piece * 37) % 90) - 45}cqw"
      style:--y="{-12 - ((piece * 23) % 50)}cqh"
      style:--spin="{piece * 47}deg"
    ></i>
  {/each}
  <p><b>Hang Jack!</b> <span>{by} caught it</span></p>
</div>

<style>
  .moment {
    position: relative;
    z-index: 3;
    display: grid;
    place-items: center;
    height: 1.75em;
  }
  p {
    position: absolute;
    padding: 0.1em 0.9em;
    border: 2px solid var(--mango);
    border-radius: 0.6em;
    background: var(--hibiscus);
    box-shadow: var(--shadow-lg);
    font-weight: 700;
    white-space: nowrap;
    rotate: -2deg;
    animation: slam 450ms var(--ease);
  }
  .still p {
    animation: none;
  }
  b {
    margin-right: 0.2em;
    font: 1.7em / 1.15 var(--font-display);
  }
  i {
    position: absolute;
    width: 0.55em;
    height: 0.9em;
    opacity: 0;
    pointer-events: none;
    animation: burst 1900ms 200ms cubic-bezier(0.1, 0.8, 0.3, 1);
  }
  @container table (height < 520px) {
    p {
      padding-block: 0;
      font-size: 0.85em;
      line-height: 1;
      rotate: none;
    }
  }
  @keyframes slam {
    from {
      opacity: 0;
      scale: 2.4;
    }
  }
  @keyframes burst {
    0%,
    70% {
      opacity: 1;
    }
    to {
      rotate: var(--spin);
      translate: var(--x) var(--y);
    }
  }
</style>
