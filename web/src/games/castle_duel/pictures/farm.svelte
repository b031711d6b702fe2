<circle cx="20" cy="15" r="8" fill="#ffd45e" stroke="none" />
<path d="M-90 44q140-16 280 0v40H-90z" fill="#8dbb55" />
<path d="M44 41L-4 66h108L68 41z" fill="#e9b949" />
<path d="M49 43L20 65M55 43L44 65M60 43l7 22M64 43l24 22" stroke="#b98218" />
<path d="M58 43l4-24h12l4 24z" fill="#fff8ea" />
<path d="M60 20l8-9 8 9zM65 43v-8h6v8z" fill="#c92f45" />
{#each [35, 125, 215, 305] as angle (angle)}
  <path d="M68 19V1h5v13h-5" fill="#f1dfb8" stroke-width="1.2" transform="rotate({angle} 68 19)" />
{/each}
{#each [[14, 34], [25, 29], [36, 36]] as [x, y] (x)}
  <path d="M{x} {y + 12}v22" stroke="#8a5329" />
  <path d="M{x} {y}q8 9 0 17-8-8 0-17zm0 11l-3-3m3 3l3-3" fill="#ffd45e" stroke-width="1.2" />
{/each}
