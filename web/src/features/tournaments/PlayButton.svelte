<!-- @component What takes an entrant to their match, if they have one. -->
<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import type { TournamentPlace } from "@/wire/generated/tournaments";
  import { checkIn, goToTable } from "./places.svelte";
  import { matchName } from "./words";

  const { place }: { place: TournamentPlace } = $props();
  const { call } = $derived(place);
</script>

{#if call?.room}
  <Button variant="primary" icon={icons.play} onclick={() => goToTable(place)}>Go to the table</Button>
{:else if call && !call.checked_in}
  <Button variant="primary" icon={icons.play} onclick={() => checkIn(place.tournament)}>
    Play the {matchName(call)}
  </Button>
{/if}
