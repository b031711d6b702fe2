<!-- @component What an organiser can do about one person. Someone who only asks to join has no `role`. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { nameOf, personOf } from "@/people/names.svelte";
  import Button from "@/ui/Button.svelte";
  import Confirm from "@/ui/Confirm.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Field from "@/ui/Field.svelte";
  import type { ClubFound } from "@/wire/generated/clubs";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";
  import type { ClubRole } from "../contract";

  interface Props {
    found: ClubFound;
    user: string;
    role?: ClubRole;
    refresh: () => Promise<void>;
    onclose: () => void;
  }

  const { found, user, role, refresh, onclose }: Props = $props();
  const club = $derived(found.club.club);
  const name = $derived(nameOf(user) ?? "this player");
  const isMe = $derived(user === session.user?.id);
  let isRemoving = $state(false);
  let replacesLink = $state(untrack(() => !found.needs_approval));

  async function setRole(role: ClubRole) {
    await request({ type: "club.set_role", club, user, role });
    await refresh();
    onclose();
  }

  async function remove() {
    await request({ type: "club.remove", club, user, replace_link: replacesLink });
    await refresh();
  }
</script>

{#if isRemoving}
  <Confirm title="Remove {name}?" label="Remove" danger act={remove} {onclose}>
    <p>They lose their places in the club's events, and no link lets their account back in.</p>
    <Field label="Replace the link too" hint="With the old one they could come again as a new guest.">
      <input type="checkbox" bind:checked={replacesLink} />
    </Field>
  </Confirm>
{:else}
  <Dialog title={name} {onclose}>
    <p>
      An organiser runs the club's events, and admits and removes members.
      {#if role === "member" && personOf(user)?.guest}This player is a guest, whose account lives in one browser.{/if}
    </p>
    {#snippet actions()}
      {#if role === "member"}
        <Button onclick={() => setRole("organiser")}>Make an organiser</Button>
      {:else if role}
        <Button onclick={() => setRole("member")}>{isMe ? "Step down" : "Make an ordinary member"}</Button>
      {/if}
      {#if !isMe}<Button variant="danger" onclick={() => (isRemoving = true)}>Remove</Button>{/if}
    {/snippet}
  </Dialog>
{/if}
