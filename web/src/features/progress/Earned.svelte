<!-- @component One award, objective or level that has just been earned. -->
<script lang="ts">
  import { icons } from "@/ui/icons";
  import type { Earning } from "@/wire/generated/progress";
  import Badge from "./Badge.svelte";
  import LevelMark from "./LevelMark.svelte";
  import { EARNED } from "./words";

  const { earning }: { earning: Earning } = $props();
</script>

<div class="earned">
  {#if earning.kind === "level"}
    <LevelMark level={earning.id} />
  {:else}
    <Badge badge={earning.badge ?? { metal: "silver", emblem: icons.check }} size={44} />
  {/if}
  <p><small>{EARNED[earning.kind]}</small><b>{earning.title}</b></p>
  {#if earning.xp}<span>+{earning.xp} XP</span>{/if}
</div>

<style>
  .earned {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }
  .earned > :global(:first-child) {
    animation: pin 600ms var(--ease);
  }
  p {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }
  small {
    color: var(--accent);
    font-weight: 600;
  }
  span {
    color: var(--muted);
    font-size: var(--text-sm);
    white-space: nowrap;
  }
  @keyframes pin {
    from {
      rotate: -40deg;
      scale: 0.2;
    }
  }
</style>
