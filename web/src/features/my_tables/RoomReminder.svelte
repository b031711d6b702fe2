<!-- @component Tells a player who is on another page that a waiting room needs them, or that its rematch is off. -->
<script lang="ts">
  import { address } from "@/app/router.svelte";
  import { titleOf } from "@/games/registry";
  import { lookUpNames, nameOf } from "@/people/names.svelte";
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import Callout from "@/ui/Callout.svelte";
  import type { RoomDetails } from "@/wire/generated/rooms";
  import { on } from "@/wire/server";
  import { session } from "@/wire/session.svelte";

  let due = $state.raw<{ details: RoomDetails; person: string; did: string } | null>(null);

  function newsOf({ status, seats, host, away, declined, unconfirmed }: RoomDetails) {
    const me = session.user?.id ?? "";
    if (status !== "waiting" || !seats.some((seat) => seat?.user === me)) return null;
    const other = seats.find((seat) => seat?.user && seat.user !== me && !away.includes(seat.user))?.user;
    if (other && (host === me || unconfirmed.includes(me))) return { person: other, did: "is waiting for you in" };
    return declined[0] ? { person: declined[0], did: "declined the rematch of" } : null;
  }

  $effect(() =>
    on("room.changed", ({ details }) => {
      const news = newsOf(details);
      if (news && !nameOf(news.person)) void lookUpNames([news.person]);
      if (news || due?.details.room === details.room) due = news && { details, ...news };
    }),
  );
</script>

{#if due && address.path !== `/room/${due.details.room}`}
  <Callout label="Waiting room">
    <b><bdi>{nameOf(due.person) ?? "A player"}</bdi></b>
    {due.did}
    {titleOf(due.details.game)}
    {#snippet actions()}
      <Button size="small" variant="primary" href="/room/{due?.details.room}">Open</Button>
      <Button size="small" variant="ghost" icon={icons.close} aria-label="Dismiss" onclick={() => (due = null)} />
    {/snippet}
  </Callout>
{/if}
