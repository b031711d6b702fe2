<script lang="ts">
  import Panel from "@/ui/Panel.svelte";
  import { places } from "./places.svelte";
  import { standing } from "./words";
</script>

{#if places.size}
  <Panel title="Your tournaments">
    {#each places.values() as place (place.tournament)}
      <p><a href="/tournaments/{place.tournament}"><b>{place.name}</b></a>: {standing(place)}</p>
    {/each}
  </Panel>
{/if}
