<script lang="ts">
  import NameDialog from "@/people/NameDialog.svelte";
  import Avatar from "@/ui/Avatar.svelte";
  import Button from "@/ui/Button.svelte";
  import Panel from "@/ui/Panel.svelte";
  import { toastFailure } from "@/ui/toasts.svelte";
  import type { User } from "@/wire/generated/sessions";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";
  import { AVATARS, type AvatarId, pictureOf } from "./avatars";

  const { user }: { user: User } = $props();
  let isNaming = $state(false);

  /** Choosing the present picture again goes back to the initial letter. */
  async function choose(avatar: AvatarId) {
    const answer = await request({ type: "user.set_avatar", avatar: avatar === user.avatar ? null : avatar });
    session.user = answer.user;
  }
</script>

<Panel title="How others see you">
  <div class="self">
    <Avatar name={user.name} user={user.id} size={56} />
    <a href="/profile/{user.id}"><bdi>{user.name}</bdi></a>
    <Button size="small" onclick={() => (isNaming = true)}>Rename</Button>
  </div>
  <div class="choices" role="group" aria-label="Avatar">
    {#each Object.entries(AVATARS) as [id, label] (id)}
      <button aria-pressed={id === user.avatar} onclick={() => choose(id as AvatarId).catch(toastFailure)}>
        <img src={pictureOf(id)} alt={label} title={label} />
      </button>
    {/each}
  </div>
</Panel>
{#if isNaming}<NameDialog onclose={() => (isNaming = false)} />{/if}

<style>
  .self {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }
  a {
    flex: 1;
    color: var(--text);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: var(--space-1);
  }
  button {
    padding: 2px;
    border: 2px solid transparent;
    border-radius: 50%;
    background: none;
  }
  button[aria-pressed="true"] {
    border-color: var(--accent);
  }
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
  }
</style>
