<!-- @component Opens the chat, counts what is unread, and shows a new message for a moment while it is closed. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { nameOf } from "@/people/names.svelte";
  import { announce } from "@/ui/announcer.svelte";
  import Button from "@/ui/Button.svelte";
  import type { ChatLine } from "@/wire/generated/chat";
  import type { Slots } from "../contract";
  import { chat, hasChat } from "./chat.svelte";

  const BUBBLE = "M4 5h16v11H11l-5 4v-4H4z";
  const PEEK_MS = 4000;

  const { room }: Slots["roomBar"] = $props();
  const followed = $derived(hasChat(room) ? room.room : null);
  const unread = $derived(chat.unread("table").length + chat.unread("team").length);
  let peek = $state.raw<ChatLine | null>(null);

  function heard(line: ChatLine) {
    const to = line.channel === "team" ? " to your team" : "";
    announce(`${nameOf(line.from) ?? "Someone"} says${to}: ${line.text}`);
    peek = line;
    setTimeout(() => peek === line && (peek = null), PEEK_MS);
  }

  $effect(() => {
    const id = followed;
    return id ? untrack(() => chat.follow(id, "table", heard)) : undefined;
  });
</script>

{#if followed}
  <span class="chat">
    <Button
      variant="ghost"
      icon={BUBBLE}
      aria-label={unread ? `Chat, ${unread} unread` : "Chat"}
      aria-expanded={chat.open}
      onclick={() => (chat.open = !chat.open)}
    />
    {#if unread}<span class="count" aria-hidden="true">{unread > 9 ? "9+" : unread}</span>{/if}
    {#if peek && !chat.open && chat.lines.includes(peek)}
      <p class="peek" aria-hidden="true">
        <b><bdi>{nameOf(peek.from) ?? "Someone"}</bdi>{peek.channel === "team" ? " (team)" : ""}</b>
        <bdi>{peek.text}</bdi>
      </p>
    {/if}
  </span>
{/if}

<style>
  .chat {
    position: relative;
    display: inline-flex;
  }
  .count {
    position: absolute;
    top: 2px;
    right: 0;
    min-width: 18px;
    padding: 0 4px;
    border-radius: var(--radius-pill);
    background: var(--hibiscus);
    font-size: var(--text-xs);
    font-weight: 700;
    line-height: 18px;
    text-align: center;
    pointer-events: none;
  }
  .peek {
    position: absolute;
    z-index: 30;
    top: 100%;
    right: 0;
    overflow: hidden;
    width: max-content;
    max-width: min(20rem, 66vw);
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius) 2px var(--radius) var(--radius);
    background: var(--paper);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: var(--text-sm);
    text-overflow: ellipsis;
    white-space: nowrap;
    pointer-events: none;
  }
</style>
