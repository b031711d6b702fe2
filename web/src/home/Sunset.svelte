<!-- @component The home page's picture: the sun going down behind the Bocas, and a jack on the line. -->
<script lang="ts">
  const CARDS = [
    { rank: "A", suit: "♠", x: 770, y: 43, turn: 6 },
    { rank: "J", suit: "♥", x: 870, y: 62, turn: -5 },
    { rank: "10", suit: "♣", x: 970, y: 74, turn: 3 },
  ];
</script>

<svg viewBox="0 0 1200 240" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
  <defs>
    <linearGradient id="dusk" x1="0.2" y1="0" x2="0.8" y2="1">
      <stop offset="0" stop-color="#47204f" />
      <stop offset="0.5" stop-color="#a52c4b" />
      <stop offset="1" stop-color="#ff8a4c" />
    </linearGradient>
    <g id="palm" fill="#061c21">
      <path d="M-3 0Q16 80 2 190h13Q26 80 4 0z" />
      <path
        d="M0 0Q-34-34-76-6q38-12 76 6Q-46-6-64 40-36 8 0 0Q-24 20-22 58-14 24 0 0Q-12-44-48-46-18-30 0 0Q8-48 46-48 16-30 0 0Q42-30 78 2 40-10 0 0Q48 4 58 48 34 14 0 0z"
      />
    </g>
  </defs>
  <path d="M0 0h1200v240H0z" fill="url(#dusk)" />
  <circle cx="1050" cy="196" r="88" fill="#ffb938" opacity="0.25" />
  <circle cx="1050" cy="196" r="60" fill="#ffcf5e" />
  <path d="M520 202q70-46 130-22 60-52 130-8 50-16 110 30z" fill="#4a2146" />
  <path d="M0 200h1200v40H0z" fill="#0e4f58" />
  <path d="M996 207h108m-92 9h76m-58 9h40" stroke="#ffcf5e" stroke-width="3" stroke-linecap="round" />
  <path d="M880 212h54l-10 9h-36zM906 210v-34l20 34z" fill="#061c21" />
  <path d="M1080 240q50-26 120-24v24z" fill="#061c21" />
  <use href="#palm" transform="translate(1160 56)" />
  <g class="line">
    <path d="M600 -4Q880 96 1166 78" fill="none" stroke="#061c21" stroke-width="2" />
    {#each CARDS as { rank, suit, x, y, turn } (rank)}
      <g transform="translate({x} {y}) rotate({turn})" fill={suit === "♥" ? "#c92f45" : "#20191a"}>
        <rect x="-28" width="56" height="78" rx="6" fill="#fff8ea" />
        <text x="-22" y="24" font-size="21">{rank}</text>
        <text y="64" font-size="38" text-anchor="middle">{suit}&#xfe0e;</text>
        <rect x="-3" y="-10" width="7" height="20" rx="2" fill="#ffb938" />
      </g>
    {/each}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    font-family: var(--font-display);
  }
  @media (width < 1000px) {
    .line {
      display: none;
    }
  }
</style>
