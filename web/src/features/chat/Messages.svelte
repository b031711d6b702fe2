<!-- @component The lines of the open channel, which count as read while this is drawn. -->
<script lang="ts">
  import { lookUpNames, nameOf } from "@/people/names.svelte";
  import Button from "@/ui/Button.svelte";
  import { when } from "@/ui/words";
  import type { ChatLine } from "@/wire/generated/chat";
  import { session } from "@/wire/session.svelte";
  import { chat } from "./chat.svelte";
  import LineMenu from "./LineMenu.svelte";

  const PAUSE_MS = 15 * 60_000;

  interface Props {
    /** Those of them whom the reader has muted are listed, with a way to unmute. */
    people: (string | null | undefined)[];
    /** Stands in for the first line. */
    hint: string;
    /** Gives the time of a line that follows a pause. */
    isDated?: boolean;
  }

  const { people, hint, isDated = false }: Props = $props();
  const lines = $derived(chat.lines.filter((line) => line.channel === chat.channel));
  const mutedHere = $derived(chat.muted.filter((user) => people.includes(user)));
  let chosen = $state.raw<ChatLine | null>(null);

  const followsPause = (line: ChatLine, before?: ChatLine) =>
    !before || Date.parse(line.at) - Date.parse(before.at) > PAUSE_MS;

  $effect(() => {
    const newest = chat.unread(chat.channel).at(-1);
    if (newest) chat.markRead(newest);
  });
  $effect(() => {
    if (chosen && !chat.lines.includes(chosen)) chosen = null;
  });
  $effect(() => void lookUpNames(mutedHere));
</script>

<!-- The list is reversed, so that it stays at the newest line unless the reader has scrolled up. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="scroll" tabindex="0" role="group" aria-label="Messages">
  <ul>
    {#each lines as line, index (line.message)}
      {const own = $derived(line.from === session.user?.id)}
      {const name = $derived(nameOf(line.from) ?? "Someone")}
      {#if isDated && followsPause(line, lines[index - 1])}<li class="hint">{when(line.at)}</li>{/if}
      <li class={{ own }}>
        {#if !own}
          <button class="name" aria-label="Options for {name}" onclick={() => (chosen = line)}><bdi>{name}</bdi></button>
        {/if}
        <bdi>{line.text}</bdi>
      </li>
    {:else}
      <li class="hint">{hint}</li>
    {/each}
    {#each mutedHere as user (user)}
      <li class="hint">
        <bdi>{nameOf(user) ?? "Someone"}</bdi> is muted.
        <Button size="small" onclick={() => chat.mute(user, false)}>Unmute</Button>
      </li>
    {/each}
  </ul>
</div>
{#if chosen}<LineMenu line={chosen} onclose={() => (chosen = null)} />{/if}

<style>
  .scroll {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: 0;
    overflow: hidden auto;
    outline-offset: -3px;
  }
  ul {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    margin: 0;
    padding: var(--space-2) var(--space-3);
    list-style: none;
  }
  li {
    align-self: start;
    overflow: hidden;
    max-width: 88%;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius) var(--radius) var(--radius) 2px;
    background: var(--surface-raised);
    overflow-wrap: anywhere;
  }
  li > bdi {
    white-space: pre-wrap;
  }
  .own {
    align-self: end;
    border-radius: var(--radius) var(--radius) 2px;
    background: var(--sand);
    color: var(--ink);
  }
  .name {
    padding: 0;
    border: 0;
    background: none;
    color: var(--lagoon);
    font-size: var(--text-sm);
    font-weight: 700;
    text-align: start;
  }
  .hint {
    align-self: center;
    background: none;
    color: var(--muted);
    font-size: var(--text-sm);
    text-align: center;
  }
</style>
