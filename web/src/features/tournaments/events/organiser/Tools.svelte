<!-- @component What an organiser can do to the event as it stands. Forfeits and corrections are on each table. -->
<script lang="ts">
  import type { Component } from "svelte";
  import Button from "@/ui/Button.svelte";
  import { isHost } from "../details";
  import type { FollowedEvent } from "../followedEvent.svelte";
  import Cancel from "./Cancel.svelte";
  import Pair from "./Pair.svelte";
  import Pause from "./Pause.svelte";
  import Postpone from "./Postpone.svelte";
  import type { ToolProps } from "./props";
  import Remove from "./Remove.svelte";
  import Substitute from "./Substitute.svelte";

  const { followed }: { followed: FollowedEvent } = $props();
  const { status, event, team_size, entrants } = $derived(followed.details);
  const [isOpen, hosts] = $derived([status === "open", isHost(followed.details)]);
  const tools = $derived(
    [
      { label: "Postpone", dialog: Postpone, applies: isOpen && hosts },
      { label: event.paused ? "Resume" : "Pause", dialog: Pause, applies: !isOpen && hosts },
      { label: "Pair people", dialog: Pair, applies: isOpen && team_size > 1 && entrants.length > 1 },
      { label: "Substitute", dialog: Substitute, applies: !isOpen },
      { label: "Remove someone", dialog: Remove, applies: entrants.length > 0 },
      { label: isOpen && event.rules.weekly ? "Skip or cancel" : "Cancel the event", dialog: Cancel, applies: isOpen || hosts },
    ].filter(({ applies }) => applies),
  );
  let Open = $state.raw<Component<ToolProps> | null>(null);
</script>

<details>
  <summary>Organiser's tools</summary>
  <div>
    {#each tools as { label, dialog } (dialog)}<Button size="small" onclick={() => (Open = dialog)}>{label}</Button>{/each}
  </div>
  <p>
    {#if hosts && !isOpen}To award a forfeit or correct a result, find its table below.{/if}
    Everyone can read what you do in the history.
  </p>
</details>

{#if Open}<Open {followed} onclose={() => (Open = null)} />{/if}

<style>
  details {
    padding-inline: var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  summary {
    padding-block: 10px;
    font-weight: 700;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  p {
    padding-block: var(--space-3);
    color: var(--muted);
    font-size: var(--text-sm);
  }
</style>
