<script lang="ts">
  import { gameById, sidesOf } from "@/games/registry";
  import { lookUpNames, nameOf } from "@/people/names.svelte";
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import type { ChatLine } from "@/wire/generated/chat";
  import { session } from "@/wire/session.svelte";
  import type { Slots } from "../contract";
  import { type Channel, chat, hasChat } from "./chat.svelte";
  import Composer from "./Composer.svelte";
  import LineMenu from "./LineMenu.svelte";

  const LABELS: Record<Channel, string> = { table: "Table", team: "Team" };

  const { room, update }: Slots["roomPanel"] = $props();
  const users = $derived(room.seats.map((seat) => seat?.user));
  const channels = $derived<Channel[]>(hasOwnTeam() ? ["table", "team"] : ["table"]);
  const lines = $derived(chat.lines.filter((line) => line.channel === chat.channel));
  const mutedHere = $derived(chat.muted.filter((user) => users.includes(user)));
  const tableHint = $derived(
    room.status === "waiting"
      ? "Say hello. Whoever sits down here reads this, even if they come later."
      : "Say hello. Only the players here read this.",
  );
  const shown = $derived(chat.open && hasChat(room));
  let chosen = $state.raw<ChatLine | null>(null);

  /** Team chat needs a human partner, and another side to keep things from. */
  function hasOwnTeam(): boolean {
    const game = gameById(room.game);
    if (!game || room.status === "waiting") return false;
    const sides = sidesOf(game, users.length);
    const own = sides[users.indexOf(session.user?.id)];
    const hasPartner = users.some((user, seat) => user && user !== session.user?.id && sides[seat] === own);
    return hasPartner && sides.some((side) => side !== own);
  }

  $effect(() => {
    const newest = shown && chat.unread(chat.channel).at(-1);
    if (newest) chat.markRead(newest);
  });
  $effect(() => {
    if (chosen && !chat.lines.includes(chosen)) chosen = null;
  });
  $effect(() => void lookUpNames(mutedHere));
</script>

{#if shown}
  <section aria-label="Chat">
    <div class="tabs">
      {#each channels as channel (channel)}
        {const unread = $derived(chat.unread(channel).length)}
        <button class="tab" aria-pressed={chat.channel === channel} onclick={() => (chat.channel = channel)}>
          {LABELS[channel]}{#if unread}&nbsp;<span class="unread">({unread})</span>{/if}
        </button>
      {/each}
      <span class="close">
        <Button variant="ghost" size="small" icon={icons.close} aria-label="Close chat" onclick={() => (chat.open = false)} />
      </span>
    </div>
    <!-- The list is reversed, so that it stays at the newest line unless the reader has scrolled up. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="scroll" tabindex="0" role="group" aria-label="Messages">
      <ul>
        {#each lines as line (line.message)}
          {const own = $derived(line.from === session.user?.id)}
          {const name = $derived(nameOf(line.from) ?? "Someone")}
          <li class={{ own }}>
            {#if !own}
              <button class="name" aria-label="Options for {name}" onclick={() => (chosen = line)}><bdi>{name}</bdi></button>
            {/if}
            <bdi>{line.text}</bdi>
          </li>
        {:else}
          <li class="hint">
            {chat.channel === "team" ? "Only your team reads this." : tableHint}
          </li>
        {/each}
        {#each mutedHere as user (user)}
          <li class="hint">
            <bdi>{nameOf(user) ?? "Someone"}</bdi> is muted.
            <Button size="small" onclick={() => chat.mute(user, false)}>Unmute</Button>
          </li>
        {/each}
      </ul>
    </div>
    <Composer stage={!update ? "waiting" : update.result ? "finished" : "playing"} />
  </section>
{/if}
{#if chosen}<LineMenu line={chosen} onclose={() => (chosen = null)} />{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    height: min(15.5rem, 40dvh);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  .tabs {
    display: flex;
    padding-inline: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  .tab,
  .name {
    border: 0;
    background: none;
    font-weight: 700;
  }
  .tab {
    padding: 0 var(--space-3);
    color: var(--muted);
  }
  .tab[aria-pressed="true"] {
    box-shadow: inset 0 -3px 0 var(--accent);
    color: var(--text);
  }
  .unread {
    color: var(--accent);
  }
  .close {
    display: flex;
    margin-left: auto;
  }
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
    color: var(--lagoon);
    font-size: var(--text-sm);
    text-align: start;
  }
  .hint {
    align-self: center;
    background: none;
    color: var(--muted);
    font-size: var(--text-sm);
    text-align: center;
  }
  @media (orientation: landscape) and (width >= 640px) {
    section {
      flex: 1;
      width: var(--panel-width);
      border-top: 0;
      border-left: 1px solid var(--line);
    }
  }
</style>
