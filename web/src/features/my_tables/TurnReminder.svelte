<!-- @component Calls a player back from another page when people are waiting for their move. -->
<script lang="ts">
  import { address } from "@/app/router.svelte";
  import { titleOf } from "@/games/registry";
  import Button from "@/ui/Button.svelte";
  import Callout from "@/ui/Callout.svelte";
  import type { Update } from "@/wire/generated/frames";
  import { on } from "@/wire/server";
  import { session } from "@/wire/session.svelte";

  let due = $state.raw<Update | null>(null);

  $effect(() =>
    on("update", (update) => {
      const hasCompany = update.seats.some(({ user }) => user && user !== session.user?.id);
      const hasLeft = update.seats[update.seat ?? -1]?.held;
      if (hasCompany && !hasLeft && update.legal.length) due = update;
      else if (due?.room === update.room && update.seq >= due.seq) due = null;
    }),
  );
</script>

{#if due && address.path !== `/room/${due.room}`}
  <Callout label="Your turn">
    <b>Your turn in {titleOf(due.game)}</b>
    {#snippet actions()}<Button size="small" variant="primary" href="/room/{due?.room}">Return</Button>{/snippet}
  </Callout>
{/if}
