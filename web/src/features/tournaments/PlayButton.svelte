<!-- @component What takes an entrant to their match, or checks them in before the start. -->
<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import type { TournamentPlace } from "@/wire/generated/tournaments";
  import { checkIn, goToTable } from "./places.svelte";
  import { gameName } from "./words";

  const { place, brief = false }: { place: TournamentPlace; brief?: boolean } = $props();
  const { call } = $derived(place);
  const look = $derived(brief ? { size: "small" as const } : { icon: icons.play });
</script>

{#if call?.room}
  <Button variant="primary" {...look} onclick={() => goToTable(place)}>Go to the table</Button>
{:else if call && !call.checked_in}
  {const label = $derived(`Play ${gameName(place, call)}`)}
  <Button variant="primary" {...look} aria-label={label} onclick={() => checkIn(place)}>
    {brief ? "Play" : label}
  </Button>
{:else if place.check_in === "open"}
  <Button variant="primary" size={brief ? "small" : "normal"} onclick={() => checkIn(place)}>Check in</Button>
{/if}
