<!-- @component A club as its members see it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { address, navigate } from "@/app/router.svelte";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import { icons } from "@/ui/icons";
  import Panel from "@/ui/Panel.svelte";
  import Pending from "@/ui/Pending.svelte";
  import { counted } from "@/ui/words";
  import type { ClubFound } from "@/wire/generated/clubs";
  import { request } from "@/wire/server";
  import { chat } from "../chat/chat.svelte";
  import ClubChat from "../chat/ClubChat.svelte";
  import type { ClubRole } from "../contract";
  import Slot from "../Slot.svelte";
  import Announcements from "./Announcements.svelte";
  import ClubBadge from "./ClubBadge.svelte";
  import ClubMenu from "./ClubMenu.svelte";
  import ClubTables from "./ClubTables.svelte";
  import { followed } from "./following.svelte";
  import InviteLink from "./InviteLink.svelte";
  import Members from "./Members.svelte";

  const TABLES_REFRESH_MS = 5000;

  const { found, role, refresh }: { found: ClubFound; role: ClubRole; refresh: () => Promise<void> } = $props();
  // These change only when their values do, so that each fetch of the club does not make every part fetch too.
  const club = $derived(found.club.club);
  const name = $derived(found.club.name);
  const badge = $derived(found.club.badge);
  const ownRole = $derived(role);
  const slotProps = $derived({ club: { club, name, badge }, role: ownRole });

  const roster = followed(
    () => request({ type: "club.roster", club }),
    () => club,
  );
  const tables = followed(
    () => request({ type: "room.of_club", club }),
    () => club,
    TABLES_REFRESH_MS,
  );
  const members = $derived(roster.value?.members);
  const tabs = $derived([
    { id: "events", label: "Events" },
    { id: "season", label: "Season" },
    { id: "tables", label: "Tables", count: tables.value?.rooms.length, noun: "open" },
    { id: "chat", label: "Chat", count: chat.unread("club").length, noun: "unread" },
    { id: "members", label: "Members", count: roster.value?.waiting.length, noun: "asking" },
  ]);
  const asked = $derived(new URLSearchParams(address.query).get("tab"));
  const tab = $derived(tabs.find(({ id }) => id === asked)?.id ?? "events");
  let open = $state<"invite" | "menu" | null>(null);

  $effect(() => {
    const id = club;
    return untrack(() => chat.follow(id, "club"));
  });

  async function refreshAll() {
    await Promise.all([refresh(), roster.refresh()]);
  }
</script>

<div class="club">
  <header>
    <ClubBadge {badge} size={56} />
    <div>
      <h1><bdi>{name}</bdi></h1>
      <small>
        {#if members}
          {counted(members.length, "member")} · <span>{members.filter(({ online }) => online).length} online</span>
        {/if}&nbsp;
      </small>
    </div>
    {#if found.invitation}
      <Button size="small" variant="primary" onclick={() => (open = "invite")}>Invite</Button>
    {/if}
    <Button size="small" variant="ghost" icon={icons.more} aria-label="Club menu" onclick={() => (open = "menu")} />
  </header>

  <nav aria-label="Club">
    {#each tabs as { id, label, count, noun } (id)}
      <button
        aria-current={id === tab ? "page" : undefined}
        onclick={() => navigate(`/clubs/${club}?tab=${id}`, { replace: true })}
      >
        {label}
        {#if count}<b class={noun}>{count}<span class="visually-hidden"> {noun}</span></b>{/if}
      </button>
    {/each}
  </nav>

  {#if tab === "events"}
    <Announcements {club} announcements={found.announcements} isOrganiser={role === "organiser"} {refresh} />
    <Slot name="clubEvents" props={slotProps} />
    {#if found.invitation && members?.length === 1}
      <Panel title="Bring your people"><InviteLink {found} {refresh} /></Panel>
    {/if}
  {:else if tab === "season"}
    <Slot name="clubSeason" props={slotProps} />
  {:else if tab === "tables"}
    {#if tables.value}<ClubTables {club} rooms={tables.value.rooms} />{:else}<Pending answer={tables} />{/if}
  {:else if tab === "chat"}
    <ClubChat members={members?.map(({ user }) => user) ?? []} />
  {:else if roster.value}
    <Members {found} roster={roster.value} refresh={refreshAll} />
  {:else}
    <Pending answer={roster} />
  {/if}
</div>

{#if open === "invite" && found.invitation}
  <Dialog title="Invite people" onclose={() => (open = null)}><InviteLink {found} {refresh} canReplace /></Dialog>
{:else if open === "menu"}
  <ClubMenu {found} members={members ?? []} {refresh} onclose={() => (open = null)} />
{/if}

<style>
  .club {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    max-width: 46rem;
    margin: var(--space-2) auto 0;
  }
  header {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }
  header div {
    flex: 1;
    min-width: 0;
  }
  h1 {
    font-size: clamp(1.125rem, 5vw, 2rem);
    overflow-wrap: anywhere;
  }
  small {
    color: var(--muted);
  }
  small span {
    color: var(--good);
    white-space: nowrap;
  }
  nav {
    display: flex;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--night);
  }
  nav button {
    position: relative;
    flex: auto;
    min-height: 40px;
    padding: 0 2px;
    border: 0;
    border-radius: 10px;
    background: none;
    color: var(--muted);
    font-size: var(--text-sm);
    font-weight: 700;
  }
  nav button[aria-current] {
    background: var(--surface-raised);
    color: var(--accent);
  }
  b {
    position: absolute;
    top: -8px;
    left: calc(50% + 8px);
    padding: 0 6px;
    border-radius: var(--radius-pill);
    background: var(--hibiscus);
    color: var(--paper);
    font-size: var(--text-xs);
  }
  .open {
    background: var(--lagoon);
    color: var(--night);
  }
</style>
