<!-- @component The seconds that a seat has left. -->
<script lang="ts">
  import type { Player } from "@/games/contract";

  const TICK_MS = 250;
  const URGENT_S = 8;

  const { clock }: { clock: NonNullable<Player["clock"]> } = $props();
  let now = $state(performance.now());
  const leftMs = $derived(Math.min(Math.max(clock.endsAt - now, 0), clock.totalMs));
  const seconds = $derived(Math.ceil(leftMs / 1000));

  $effect(() => {
    const timer = setInterval(() => (now = performance.now()), TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<span
  role="timer"
  aria-label="{seconds} seconds left"
  class={{ urgent: seconds <= URGENT_S }}
  style:--left="{(leftMs / clock.totalMs) * 100}%"
>
  {seconds < 100 ? seconds : `${Math.round(seconds / 60)}m`}
</span>

<style>
  span {
    --ring: var(--accent);
    display: inline-grid;
    place-items: center;
    width: var(--clock-size, 36px);
    height: var(--clock-size, 36px);
    border: 3px solid transparent;
    border-radius: 50%;
    background:
      linear-gradient(var(--night) 0 0) padding-box,
      conic-gradient(var(--ring) var(--left), var(--surface-raised) 0) border-box;
    color: var(--text);
    font-size: calc(var(--clock-size, 36px) * 0.4);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }
  .urgent {
    --ring: var(--bad);
    color: var(--bad);
  }
</style>
