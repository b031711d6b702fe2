<script lang="ts">
  import Panel from "@/ui/Panel.svelte";
  import { places } from "./places.svelte";
  import { awaitsStart, standing, startTime } from "./words";
</script>

{#if places.size}
  <Panel title="Your tournaments">
    {#each places.values() as place (place.tournament)}
      <p>
        <a href="/tournaments/{place.tournament}"><b><bdi>{place.name}</bdi></b></a>: {standing(place)}
        {#if place.starts_at && awaitsStart(place)}It starts on {startTime(place.starts_at)}.{/if}
      </p>
    {/each}
  </Panel>
{/if}
