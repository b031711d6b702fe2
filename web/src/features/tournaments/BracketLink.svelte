<script lang="ts">
  import { navigate } from "@/app/router.svelte";
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import { request } from "@/wire/server";
  import type { Slots } from "../contract";

  const { room }: Slots["tableMenu"] = $props();

  async function open() {
    const { details } = await request({ type: "tournament.get", room: room.room });
    navigate(`/tournaments/${details.tournament}`);
  }
</script>

{#if room.club_event}
  <Button icon={icons.cup} wide href="/tournaments/{room.club_event.tournament}">See the event</Button>
{:else if room.kind === "tournament"}
  <Button icon={icons.cup} wide onclick={open}>See the bracket</Button>
{/if}
