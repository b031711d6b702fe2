<!-- @component The calls that this seat may make, each with what it does. -->
<script lang="ts">
  import { suitName } from "@/cards/card";
  import { offerFocus } from "@/cards/focus";
  import { type CallName, CALLS } from "./words";

  interface Props {
    calls: CallName[];
    suit: string;
    hinted?: string;
    /** Why there is no choice. It takes the place of what the call does. */
    reason?: string;
    oncall: (call: CallName) => void;
  }

  const { calls, suit, hinted, reason, oncall }: Props = $props();
</script>

<div role="group" aria-label="Your call" {@attach (group) => offerFocus(group.querySelector("button"))}>
  {#each calls as call (call)}
    <button type="button" class={{ hinted: call === hinted }} data-call={call} onclick={() => oncall(call)}>
      <b>{CALLS[call].label}</b>
      <small>{reason ?? CALLS[call].meaning(suitName(suit))}</small>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.6em;
    justify-content: center;
    width: 100%;
  }
  button {
    flex: 0 1 15.5em;
    min-height: var(--tap);
    padding: 0.3em 0.6em 0.5em;
    border: 0;
    border-radius: var(--radius);
    background: var(--accent);
    box-shadow:
      inset 0 -3px 0 rgb(120 60 0 / 35%),
      var(--shadow);
    color: var(--on-accent);
    line-height: 1.12;
  }
  button + button {
    background: var(--paper);
  }
  button:hover {
    filter: brightness(1.06);
  }
  button:active {
    scale: 0.97;
  }
  b {
    display: block;
    font-size: 1.25em;
  }
  small {
    display: block;
    font-size: 0.85em;
    text-wrap: balance;
  }
</style>
