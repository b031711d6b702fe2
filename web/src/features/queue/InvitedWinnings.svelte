<!-- @component What a partner who is invited to a lounge could win there. Accepting can seat them at once. -->
<script lang="ts">
  import { fetched } from "@/wire/fetched.svelte";
  import { request } from "@/wire/server";
  import Winnings from "./Winnings.svelte";

  const { id }: { id: string } = $props();
  const offer = fetched(() => request({ type: "lounge.list" }), "wallet.changed");
  const lounge = $derived(offer.value?.lounges.find((its) => its.id === id));
</script>

{#if lounge}<Winnings {lounge} />{/if}
