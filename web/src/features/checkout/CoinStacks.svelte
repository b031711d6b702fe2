<!-- @component Stacks of coins. `size` counts from 0 for the smallest pack. -->
<script lang="ts">
  /** Each stack is its middle, its foot and its number of coins, from the back to the front. */
  const PILES: [number, number, number][][] = [
    [
      [38, 58, 4],
      [60, 64, 2],
    ],
    [
      [48, 56, 7],
      [28, 66, 3],
      [66, 68, 5],
    ],
    [
      [36, 56, 9],
      [63, 56, 7],
      [20, 68, 4],
      [77, 68, 3],
      [48, 72, 5],
    ],
  ];

  const { size }: { size: number } = $props();
</script>

<svg viewBox="0 0 96 84" width="96" aria-hidden="true" stroke="#a85f00" stroke-width="1.2">
  {#each PILES[Math.min(size, PILES.length - 1)] ?? [] as [x, foot, coins] (x)}
    {#each { length: coins }, level}
      {const y = $derived(foot - level * 5)}
      <path d="M{x - 14} {y}v4a14 5.5 0 0 0 28 0v-4" fill="#e89a1c" />
      <ellipse cx={x} cy={y} rx="14" ry="5.5" fill="#ffc94a" />
    {/each}
  {/each}
</svg>
