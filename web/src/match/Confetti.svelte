<script lang="ts">
  const COLOURS = ["--mango", "--paper", "--lagoon", "--lime"];
  const PIECES = Array.from({ length: 28 }, (_, index) => ({
    left: `${(index * 37) % 100}%`,
    delay: `${(index * 173) % 1100}ms`,
    colour: `var(${COLOURS[index % COLOURS.length]})`,
  }));
</script>

{#each PIECES as { left, delay, colour }, index (index)}
  <i style:left style:animation-delay={delay} style:background={colour}></i>
{/each}

<style>
  i {
    position: absolute;
    top: -16px;
    z-index: -1;
    width: 7px;
    height: 12px;
    animation: fall 1600ms ease-in 2;
  }
  @keyframes fall {
    to {
      transform: translate(14px, 220px) rotate(500deg);
    }
  }
</style>
