<script lang="ts">
  import { ask, polled } from "./requests.svelte";
  import Chart from "./parts/Chart.svelte";
  import Choice from "./parts/Choice.svelte";
  import Loaded from "./parts/Loaded.svelte";

  const REFRESH_MS = 2500;
  const SPANS: [number, string][] = [
    [10, "10 minutes"],
    [60, "1 hour"],
    [24 * 60, "24 hours"],
  ];

  let chosen = $state(10);
  const answer = polled(async () => {
    const minutes = chosen;
    return { minutes, load: await ask({ type: "admin.load", minutes }) };
  }, REFRESH_MS);
</script>

<Choice label="Time shown" options={SPANS} bind:value={chosen} />
<Loaded {answer}>
  {#snippet children(shown)}
    <div class="columns">
      <Chart title="Players" {...shown} series={[{ field: "players", label: "connected" }]} />
      <Chart title="Rooms" {...shown} series={[{ field: "live_rooms", label: "in play" }]} />
      <Chart
        title="Move latency, ms"
        {...shown}
        series={[
          { field: "move_p50_ms", label: "median" },
          { field: "move_p99_ms", label: "99th percentile" },
        ]}
      />
      <Chart title="Moves" {...shown} series={[{ field: "moves_per_second", label: "a second" }]} />
    </div>
  {/snippet}
</Loaded>
