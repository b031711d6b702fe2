<script lang="ts"></script>

<!-- The back, a steelpan seen from above, in a box of 100 by 140. Themed by --card-back and --card-back-ink. -->
<rect x="0.5" y="0.5" width="99" height="139" rx="8" fill="#fffdf7" stroke="#b9b09c" />
<rect class="ground" x="5" y="5" width="90" height="130" rx="5" />
<g class="ink" fill="none" stroke-width="2" stroke-linejoin="round">
  <path d="M14 24l9-9 9 9 9-9 9 9 9-9 9 9 9-9 9 9M14 116l9 9 9-9 9 9 9-9 9 9 9-9 9 9 9-9" />
  <circle cx="50" cy="70" r="34" stroke-width="3" />
  <circle cx="50" cy="70" r="6" />
  {#each [0, 45, 90, 135, 180, 225, 270, 315] as angle (angle)}
    <ellipse cx="50" cy="49" rx="6" ry="8.5" transform="rotate({angle} 50 70)" />
  {/each}
</g>

<style>
  .ground {
    fill: var(--card-back, #b3202f);
  }
  .ink {
    stroke: var(--card-back-ink, #ffd27a);
  }
</style>
