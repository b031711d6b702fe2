<!-- @component A club match's games added up, with the side counts beside. It takes its size from the text around it. -->
<script lang="ts">
  import type { ClubCard, Fixture } from "@/wire/generated/tournaments";

  const { fixture, clubs }: { fixture: Fixture; clubs: ClubCard[] } = $props();
</script>

<section aria-label="Score">
  <bdi>{clubs[0]?.name}</bdi>
  <b>{fixture.wins.join("–")}</b>
  <bdi>{clubs[1]?.name}</bdi>
  {#each Object.entries(fixture.counts) as [title, counts] (title)}<p>{title} {counts.join("–")}</p>{/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0 0.75em;
    align-items: center;
    padding: 0.5em 0.75em;
    border-radius: var(--radius-lg);
    background: var(--night);
    line-height: 1.15;
    text-align: center;
  }
  bdi {
    color: var(--side-0);
    font: 1.15em/1.15 var(--font-display);
    overflow-wrap: anywhere;
  }
  b + bdi {
    color: var(--side-1);
  }
  b {
    font-size: 2.4em;
    font-variant-numeric: tabular-nums;
  }
  p {
    grid-column: 1 / -1;
    color: var(--muted);
  }
</style>
