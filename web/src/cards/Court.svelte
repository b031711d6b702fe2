<!-- The court cards play mas: the King and Queen of the band, and the Jack as a Midnight Robber. -->
<script lang="ts">
  import type { Suit } from "./card";
  import { SUIT_PATHS } from "./shapes";

  let { rank, suit }: { rank: "K" | "Q" | "J"; suit: Suit } = $props();

  const GOLD = "#f4b223";
  const INK = "#24161a";
  const COSTUMES: Record<Suit, { sky: string; robe: string; plume: string; skin: string }> = {
    S: { sky: "#dfe6fa", robe: "#2b2a6b", plume: "#7a4fd0", skin: "#8a5330" },
    H: { sky: "#ffe3da", robe: "#c8102e", plume: "#f2662e", skin: "#a8693c" },
    C: { sky: "#dcf3e2", robe: "#11583f", plume: "#19a58b", skin: "#74432a" },
    D: { sky: "#fff0c7", robe: "#d9480f", plume: "#e0357f", skin: "#bd8250" },
  };
  const FEATHER = "M0 0C-7-14-7-30 0-41 7-30 7-14 0 0Z";

  const { sky, robe, plume, skin } = $derived(COSTUMES[suit]);
</script>

<!-- The panel is notched at two corners, to leave the indices clear. -->
<path d="M35 7h54q4 0 4 4v83q0 4-4 4H83q-4 0-4 4v27q0 4-4 4H11q-4 0-4-4V70q0-4 4-4h16q4 0 4-4V11q0-4 4-4Z" fill={sky} />
<g stroke={INK} stroke-width="0.9" stroke-linejoin="round" stroke-linecap="round">
  <path d="M11 129c0-30 9-41 33-46h22c12 2 21 7 25 14q0 1-2 1h-6q-4 0-4 4v27q0 4-4 4H15q-4 0-4-4Z" fill={robe} />
  <g transform="translate(56 60)">
    {#if rank === "Q"}
      {#each [-34, 48, -17, 32, 16, 0] as angle, index (angle)}
        <g transform="translate(0 -7) rotate({angle})">
          <path d={FEATHER} fill={index % 2 ? GOLD : plume} />
          <circle cy="-30" r="2.2" fill={index % 2 ? robe : "#fff"} stroke="none" />
        </g>
      {/each}
      <path d="M-14-10c-9 8-8 26-2 32h28c9-8 9-24 2-32Z" fill={INK} />
    {:else if rank === "K"}
      {#each [-22, 33, -8, 20, 6] as angle (angle)}
        <path d={FEATHER} transform="translate(0 -10) rotate({angle})" fill={plume} />
      {/each}
    {/if}
    <path d="M-6 12v12q6 7 12 0V12Z" fill={skin} />
    <path d="M-19 25q18 24 36 0l-10-3q-7 9-14 0Z" fill={GOLD} />
    <path d="M-13-10V3c0 9 7 15 13 15S13 12 13 3v-13Z" fill={skin} />
    {#if rank === "K"}
      <path d="M-13 2c-1 14 7 22 13 25C6 24 14 16 13 2 10 8 5 6 0 6s-10 2-13-4Z" fill="#f3efe6" />
      <path d="M-4 11q4 4 8 0Z" fill="#8c1d24" />
      <path d="M-15-8l-4-22 10 9 9-14 9 14 10-9-4 22Z" fill={GOLD} />
      <path d="M-15-8h30l1-5h-32Z" fill={robe} />
      <circle cy="-20" r="2.8" fill={robe} />
      <path d="M-9-4.5l6-.5M9-4.5 3-5" stroke="#f3efe6" stroke-width="1.8" />
      <path d="M-5.5-1v.6M5.5-1v.6" stroke-width="2.8" />
    {:else}
      <path d="M0-3C-5-8-12-6-18-8c0 10 9 15 18 9 9 6 18 1 18-9-6 2-13 0-18 5Z" fill={rank === "Q" ? plume : INK} />
      <path d="M-10-2q4-3.5 7.5.5Q-7 1.5-10-2ZM10-2q-4-3.5-7.5.5Q7 1.5 10-2Z" fill="#fff" stroke="none" />
      <path d="M-6-1.6v.1M6-1.6v.1" stroke-width="2.8" />
    {/if}
    {#if rank === "Q"}
      <path d="M-15-8q15-8 30 0l-1-8-7-1-7-8-7 8-7 1Z" fill={GOLD} />
      <circle cy="-17" r="2.4" fill={robe} />
      <path d="M-5 9q5-2.5 10 0-5 7-10 0Z" fill="#d6193c" stroke-width="0.5" />
      <g fill="none" stroke={GOLD} stroke-width="1.8">
        <circle cx="-14" cy="11" r="3.5" />
        <circle cx="14" cy="11" r="3.5" />
      </g>
    {:else if rank === "J"}
      <path d="M-5.5 9q6 6 12-1.5Z" fill="#fff" />
      <path d={FEATHER} transform="translate(9 -19) rotate(30) scale(.8)" fill={plume} />
      <path d="M-13-16l3-25q10-5 20 0l3 25Z" fill={robe} />
      <path d="M-13-16h26l-1-9h-24Z" fill={GOLD} />
      {#each [-23, -18, 18, 23, 28] as x (x)}
        <path d="M{x}-13v8" />
        <circle cx={x} cy="-3.5" r="1.9" fill={GOLD} />
      {/each}
      <path d="M-25-14q27-12 57 0-30 9-57 0Z" fill={robe} />
    {/if}
  </g>
</g>
<path d="M18 128l6-6 6 6 6-6 6 6 6-6 6 6 6-6 6 6 6-6" fill="none" stroke={GOLD} stroke-width="2" />
<path d={SUIT_PATHS[suit]} transform="translate(36 108) scale(.85)" fill="#fff" />
