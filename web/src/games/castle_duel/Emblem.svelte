<!-- @component The picture on an overlay: a hidden hand, or a mark on a shield. -->
<script lang="ts">
  import { MARKS } from "./marks";

  const { mark }: { mark?: keyof typeof MARKS } = $props();
  const SHIELD = "M-30-34h60v34q0 26-30 38Q-30 26-30 0z";
</script>

<svg viewBox={mark ? "-42 -42 84 84" : "-76 -44 152 88"} aria-hidden="true">
  {#if mark}
    <path d={SHIELD} fill="var(--colour)" stroke="var(--paper)" stroke-width="3" />
    <path d={MARKS[mark]} transform="translate(-19 -23) scale(1.6)" fill="var(--night)" fill-rule="evenodd" />
  {:else}
    {#each [-24, -12, 0, 12, 24] as angle (angle)}
      <g transform="rotate({angle} 0 92)">
        <rect x="-24" y="-42" width="48" height="68" rx="5" fill="var(--surface-raised)" stroke="var(--paper)" stroke-width="2" />
        <path d="M-12 8v-30h5v5h4.5v-5h5v5H7v-5h5V8H4v-8a4 4 0 00-8 0v8z" fill="var(--colour)" />
      </g>
    {/each}
  {/if}
</svg>

<style>
  svg {
    flex: none;
    height: calc(var(--card-height) * 0.7);
    overflow: visible;
    stroke-linejoin: round;
    animation: arrive var(--slow) var(--ease);
  }
  @keyframes arrive {
    from {
      scale: 0.6;
    }
  }
</style>
