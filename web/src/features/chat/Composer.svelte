<!-- @component Writing a message, or tapping a ready one. -->
<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Icon from "@/ui/Icon.svelte";
  import { toastFailure } from "@/ui/toasts.svelte";
  import { chat } from "./chat.svelte";

  const SEND = "M4 12L20 4l-5 16-4-6zM11 14l4-5";
  const QUICK = ["👍", "😂", "😮", "🔥", "Good luck!", "Well played!", "Oh gosh!", "Sorry!", "Good game!", "One more?"];

  let draft = $state("");

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const text = draft;
    if (!text.trim()) return;
    draft = "";
    try {
      await chat.send(text);
    } catch (failure) {
      draft = draft ? `${text} ${draft}` : text;
      toastFailure(failure);
    }
  }
</script>

<div class="quick" role="group" aria-label="Quick messages">
  {#each QUICK as phrase (phrase)}
    <Button size="small" onclick={() => chat.send(phrase)}>{phrase}</Button>
  {/each}
</div>
<form onsubmit={submit}>
  <input
    bind:value={draft}
    aria-label="Message"
    placeholder={chat.channel === "team" ? "Message your team" : "Message the table"}
    autocomplete="off"
    enterkeyhint="send"
    dir="auto"
  />
  <button aria-label="Send"><Icon path={SEND} /></button>
</form>

<style>
  .quick {
    display: flex;
    flex: none;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2) 0;
    overflow-x: auto;
    white-space: nowrap;
    scrollbar-width: none;
  }
  form {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2) var(--space-2);
  }
  input {
    flex: 1;
    min-width: 0;
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--tap);
    padding: 0;
    border: 0;
    border-radius: var(--radius-pill);
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (orientation: landscape) and (height >= 600px) {
    .quick {
      flex-wrap: wrap;
      padding-bottom: var(--space-1);
    }
  }
</style>
