<path d="M-90 54q140-10 280 0v30H-90z" fill="#8dbb55" />
{#each [12, 36, 60] as x (x)}
  <g transform="translate({x} 0)">
    <path d="M8 54v7M15 54v7" stroke-width="3.5" />
    <path d="M3 55l2-17h13l2 17z" fill="#c92f45" />
    <circle cx="11.5" cy="31" r="6.5" fill="#b9784a" />
    <path d="M2 30q3-2 3-4a6.5 6.5 0 0113 0q0 2 3 4z" fill="#cdd6dd" />
    <path d="M14 33v.1" stroke-width="2" />
    <path d="M15 61L27 15" stroke="#6b3b21" stroke-width="2.2" />
    <path d="M26.7 17l-2.5-5L30 3l1 10.5z" fill="#eef3f6" />
    <circle cx="19" cy="45" r="2.6" fill="#b9784a" />
  </g>
{/each}
