<script lang="ts">
  import Panel from "@/ui/Panel.svelte";
  import { counted, figure } from "@/ui/words";
  import type { Vitals } from "@/wire/generated/admin_health";
  import { ask, polled } from "./requests.svelte";
  import Loaded from "./parts/Loaded.svelte";
  import Rows from "./parts/Rows.svelte";
  import Table from "./parts/Table.svelte";
  import Warning from "./parts/Warning.svelte";
  import { noAnswerFrom, ranges, rounded, spelled } from "./words";

  const REFRESH_MS = 3000;
  const SERVICES = ["gateway", "match", "lobby", "players", "chat", "wallet", "clubs"];
  const COLOURS = [
    "var(--mango)",
    "var(--lagoon)",
    "#d5b3ff",
    "var(--lime)",
    "#f7a1c0",
    "#9cc7ff",
    "var(--sunset)",
  ];

  const answer = polled(() => ask({ type: "admin.processes" }), REFRESH_MS);
  const colourOf = (worker: number) => (worker < 0 ? undefined : COLOURS[worker % COLOURS.length]);

  /** A process's id is its service, a random part and its pid. */
  function processRow({ service, process, sockets, loop_lag_ms }: Vitals): string[] {
    const pid = process.split("-").at(-1) ?? "";
    return [
      spelled(service),
      pid,
      service === "gateway" ? figure(sockets) : "–",
      `${rounded(loop_lag_ms)} ms`,
    ];
  }
</script>

<Loaded {answer}>
  {#snippet children({ processes, shard_count })}
    {const workers = $derived(processes.filter(({ service }) => service === "match"))}
    {const owners = $derived(
      Array.from({ length: shard_count }, (_, shard) =>
        workers.findIndex(({ shards }) => shards.includes(shard)),
      ),
    )}
    {const unowned = $derived(owners.flatMap((owner, shard) => (owner < 0 ? [shard] : [])))}
    {const missing = $derived(SERVICES.filter((name) => !processes.some(({ service }) => service === name)))}
    {#if missing.length}<Warning>{noAnswerFrom(missing)}.</Warning>{/if}
    <div class="columns">
      <Panel title="Match workers">
        <div
          class="shards"
          role="img"
          aria-label="{shard_count - unowned.length} of {shard_count} shards have a worker"
        >
          {#each owners as owner, shard (shard)}<i style:background={colourOf(owner)} title="Shard {shard}"
            ></i>{/each}
        </div>
        {#if unowned.length}<Warning>
            Shards without a worker: {ranges(unowned)}. Their matches wait for one.
          </Warning>{/if}
        <Rows items={workers} key={({ process }) => process}>
          {#snippet row(worker)}
            {const number = $derived(workers.indexOf(worker))}
            <span class="line">
              <i class="key" style:background={colourOf(number)}></i>
              <b>Worker {number + 1}</b>
              <span>{counted(worker.shards.length, "shard")}, {counted(worker.live_rooms, "live room")}</span>
            </span>
            <small>{worker.shards.length ? `Shards ${ranges(worker.shards)}` : "Waiting for shards"}</small>
            <small>{worker.process}</small>
          {/snippet}
          {#snippet empty()}<small>No match worker is running.</small>{/snippet}
        </Rows>
      </Panel>
      <Panel title="Processes">
        <Table
          label="Running processes"
          columns={["Service", "PID", "Sockets", "Loop lag"]}
          rows={processes.map(processRow)}
        />
      </Panel>
    </div>
  {/snippet}
</Loaded>

<style>
  .shards {
    display: grid;
    grid-template-columns: repeat(16, 1fr);
    gap: 3px;
  }
  i {
    aspect-ratio: 1;
    border: 1px solid var(--line);
    border-radius: 4px;
  }
  .key {
    width: 14px;
  }
</style>
