<script lang="ts">
  import Panel from "@/ui/Panel.svelte";
  import { counted, figure } from "@/ui/words";
  import type { AdCount } from "@/wire/generated/admin_coins";
  import { ask, SLOW_REFRESH_MS, polled } from "./requests.svelte";
  import Orders from "./Orders.svelte";
  import Choice from "./parts/Choice.svelte";
  import Loaded from "./parts/Loaded.svelte";
  import Search from "./parts/Search.svelte";
  import Table from "./parts/Table.svelte";
  import Reconciliation from "./Reconciliation.svelte";
  import { money, spelled } from "./words";

  const SPANS: [number, string][] = [
    [1, "Today"],
    [7, "7 days"],
    [30, "30 days"],
    [365, "1 year"],
  ];

  let days = $state(30);
  let text = $state("");
  let troubled = $state(false);
  const answer = polled(() => ask({ type: "admin.sales", days }), SLOW_REFRESH_MS);

  function adRow({ ad, title, placement, impressions, clicks }: AdCount): string[] {
    const name = `${ad === "vast" ? "Ad network" : (title ?? spelled(ad))}, ${spelled(placement).toLowerCase()}`;
    return [
      name,
      figure(impressions),
      figure(clicks),
      impressions ? `${((100 * clicks) / impressions).toFixed(1)}%` : "–",
    ];
  }
</script>

<Choice label="Days counted" options={SPANS} bind:value={days} />
<Loaded {answer}>
  {#snippet children({ income, ads })}
    <div class="columns">
      <Panel title="Income">
        {#each income as { currency, net, orders } (currency)}
          <p><b>{money(net, currency)}</b> <small>from {counted(orders, "order")}</small></p>
        {:else}
          <p>Nothing was sold in this time.</p>
        {/each}
        <small>Less refunds and disputes, before the providers' fees. Days are in UTC.</small>
      </Panel>
      <Panel title="Ads">
        {#if ads.length}
          <Table label="Ad counts" columns={["Ad", "Shown", "Clicks", "Rate"]} rows={ads.map(adRow)} />
        {:else}
          <p>No ad was shown in this time.</p>
        {/if}
      </Panel>
    </div>
  {/snippet}
</Loaded>
<Reconciliation />
<Panel title="Orders">
  <div class="line">
    <Search label="Order or payment id" bind:value={text} />
    <Choice
      label="Show"
      options={[
        [false, "All"],
        [true, "With problems"],
      ]}
      bind:value={troubled}
    />
  </div>
  <Orders {text} {troubled}>
    {#snippet empty()}<p>
        {text || troubled ? "No order matches." : "Nobody has ordered coins yet."}
      </p>{/snippet}
  </Orders>
  <small>Refund an order in the provider's dashboard. Its coins are then taken back.</small>
</Panel>

<style>
  b {
    color: var(--accent);
    font-size: var(--text-xl);
  }
</style>
