{#each [0, 30, 60, 90, 120, 150] as angle (angle)}
  <path d="M-60 18l220 28V18L-60 46z" fill="#fff3b8" stroke="none" transform="rotate({angle} 50 32)" />
{/each}
{#each ["#e8452c", "#ffb938", "#76c14f", "#4f9be0"] as colour, band (colour)}
  <circle cx="50" cy="62" r={40 - band * 4} stroke={colour} stroke-width="4.2" />
{/each}
<path d="M50 3l5 11 12 2-9 8 2 12-10-6-10 6 2-12-9-8 12-2z" fill="#ffd45e" />
{#each [0, 62] as x (x)}
  <path d="M{x + 6} 62a6 6 0 011-12 9 9 0 0117-3 7.5 7.5 0 017 15z" fill="#fff" />
{/each}
