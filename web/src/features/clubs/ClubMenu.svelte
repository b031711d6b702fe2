<!-- @component Changing the club, leaving it and closing it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { navigate } from "@/app/router.svelte";
  import Button from "@/ui/Button.svelte";
  import Confirm from "@/ui/Confirm.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import { icons } from "@/ui/icons";
  import { toast } from "@/ui/toasts.svelte";
  import type { ClubFound, RosterEntry } from "@/wire/generated/clubs";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";
  import { partsOf } from "./badges";
  import ClubForm, { type ClubFields } from "./ClubForm.svelte";

  interface Props {
    found: ClubFound;
    members: RosterEntry[];
    refresh: () => Promise<void>;
    onclose: () => void;
  }

  const { found, members, refresh, onclose }: Props = $props();
  const { club, name, badge } = $derived(found.club);
  const initial = untrack(() => ({ name, ...partsOf(badge), needs_approval: !!found.needs_approval }));
  const isSenior = $derived(members[0]?.user === session.user?.id);
  const isOnlyOrganiser = $derived(isSenior && members[1]?.role !== "organiser");
  let step = $state<"edit" | "club.leave" | "club.close" | null>(null);

  async function save(fields: ClubFields) {
    // Only the difference is sent, so that it cannot undo another organiser's change.
    const changed = Object.entries(fields).filter(([key, value]) => value !== initial[key as keyof ClubFields]);
    await request({ type: "club.configure", club, ...Object.fromEntries(changed) });
    await refresh();
    onclose();
  }

  async function end(type: "club.leave" | "club.close", outcome: string) {
    await request({ type, club });
    toast(outcome);
    navigate("/clubs");
  }
</script>

{#if step === "edit"}
  <Dialog title="Edit the club" {onclose}><ClubForm label="Save" {initial} submit={save} /></Dialog>
{:else if step === "club.leave"}
  <Confirm title="Leave {name}?" label="Leave" danger act={() => end("club.leave", `You have left ${name}.`)} {onclose}>
    You give up your places in its events. To come back you will need its link.
  </Confirm>
{:else if step === "club.close"}
  <Confirm title="Close {name}?" label="Close it for good" danger act={() => end("club.close", `${name} has closed.`)} {onclose}>
    This cannot be undone. Its events are cancelled, and nobody can see its roster, announcements or season table again.
  </Confirm>
{:else}
  <Dialog title={name} {onclose}>
    <div>
      {#if found.role === "organiser"}<Button onclick={() => (step = "edit")}>Edit name, badge and approval</Button>{/if}
      <Button icon={icons.exit} disabled={isOnlyOrganiser} onclick={() => (step = "club.leave")}>Leave the club</Button>
      {#if isOnlyOrganiser}<small>You are its only organiser. To leave, first appoint another under Members.</small>{/if}
      {#if isSenior}<Button onclick={() => (step = "club.close")}>Close the club</Button>{/if}
    </div>
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }
  small {
    color: var(--muted);
    text-align: center;
  }
</style>
