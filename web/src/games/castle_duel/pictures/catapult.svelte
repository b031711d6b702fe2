<path d="M-90 56q140-8 280 0v30H-90z" fill="#8dbb55" />
<path d="M26 15Q46 1 70 9" stroke="#fff" stroke-dasharray="3 5" stroke-width="2" />
<path d="M74 6l8-2 6 5-1 8-8 3-6-6z" fill="#9aa0a6" />
<path d="M52 47L20 25l3-4 33 22z" fill="#d39a55" />
<path d="M10 18l16 1q-1 10-9 9t-7-10z" fill="#8a5329" />
<path d="M54 46V24h6l15 22h-7l-8-12v12z" fill="#a8692f" />
<path d="M22 45h58v7H22z" fill="#b9783a" />
{#each [33, 70] as x (x)}
  <circle cx={x} cy="53" r="8" fill="#8a5329" />
  <circle cx={x} cy="53" r="2.5" fill="#f1dfb8" />
{/each}
