<path d="M-90 58q140-8 280 0v30H-90z" fill="#8dbb55" />
<g transform="rotate(-22 40 34)">
  <path d="M40 8L20 34l20 26" stroke="#fff8ea" stroke-width="1.6" />
  <path d="M39 6q33 28 0 56l1-6q20-22 0-44z" fill="#a8692f" />
  <path d="M18 34h48" stroke-width="2" />
  <path d="M64 29.5L75 34l-11 4.5z" fill="#eef3f6" />
  <path d="M13 29h9l5 5-5 5h-9l4-5z" fill="#c92f45" />
</g>
{#each [[62, 12], [72, 36], [66, 48]] as [x, y] (y)}
  <g transform="translate({x} {y}) rotate(-22)">
    <path d="M0 0h19" />
    <path d="M18-2.5L24 0l-6 2.5z" fill="#eef3f6" stroke-width="1" />
    <path d="M-2-2.5h4L4 0 2 2.5h-4L0 0z" fill="#c92f45" stroke-width="1" />
  </g>
{/each}
