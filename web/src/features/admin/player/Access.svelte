<script lang="ts">
  import Panel from "@/ui/Panel.svelte";
  import type { PlayerFile } from "@/wire/generated/admin_players";
  import { ask } from "../requests.svelte";
  import Action from "../parts/Action.svelte";
  import Warning from "../parts/Warning.svelte";

  const { player }: { player: PlayerFile } = $props();

  async function ban(reason: string) {
    await ask({ type: "admin.ban", user: player.id, reason });
    return `${player.name} is banned.`;
  }

  async function unban(reason: string) {
    await ask({ type: "admin.unban", user: player.id, reason });
    return `${player.name} can play again.`;
  }
</script>

<Panel title="Access">
  {#if player.banned}
    <Warning>
      Banned{#if player.ban_reason}: <bdi>{player.ban_reason}</bdi>{/if}
    </Warning>
    <div class="line">
      <Action
        label="Lift the ban"
        title="Let {player.name} back in?"
        text="They can log in again at once."
        reason="optional"
        act={unban}
      />
    </div>
  {:else if player.admin}
    <small>An admin cannot be banned until their role is revoked on the server.</small>
  {:else}
    <small>Free to log in and play.</small>
    <div class="line">
      <Action
        label="Ban"
        title="Ban {player.name}?"
        text="They are logged out everywhere, even from a match in play, until the ban is lifted."
        danger
        reason="required"
        reasonHint="They see it when they try to log in."
        act={ban}
      />
    </div>
  {/if}
</Panel>
