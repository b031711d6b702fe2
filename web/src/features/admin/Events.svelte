<script lang="ts">
  import Panel from "@/ui/Panel.svelte";
  import { counted, figure, when } from "@/ui/words";
  import type { ConsumerProgress, RetryParked } from "@/wire/generated/admin_health";
  import { ask, polled } from "./requests.svelte";
  import Action from "./parts/Action.svelte";
  import Loaded from "./parts/Loaded.svelte";
  import Person from "./parts/Person.svelte";
  import Rows from "./parts/Rows.svelte";
  import Table from "./parts/Table.svelte";
  import Tag from "./parts/Tag.svelte";
  import Warning from "./parts/Warning.svelte";
  import { noAnswerFrom, spelled } from "./words";

  const REFRESH_MS = 4000;
  const WHAT_FOLLOWS =
    "The service tries within seconds. An event that fails again stays parked, with its new error.";

  const answer = polled(() => ask({ type: "admin.events" }), REFRESH_MS);
  const nameOf = ({ service, consumer }: { service: string; consumer: string }) =>
    spelled(`${service}: ${consumer}`);

  function consumerRow(one: ConsumerProgress, head: number | undefined): string[] {
    const behind = head === undefined ? "–" : figure(Math.max(0, head - one.position));
    return [nameOf(one), one.source, behind, figure(one.parked)];
  }

  async function retry(which: Omit<RetryParked, "type">) {
    const { marked } = await ask({ type: "admin.retry_events", ...which });
    return `${counted(marked, "event")} will be tried again.`;
  }
</script>

<Loaded {answer}>
  {#snippet children({ parked, consumers, heads, silent })}
    {#if silent.length}<Warning>{noAnswerFrom(silent)}, so some events may be missing here.</Warning>{/if}
    <div class="columns">
      <Panel title="Parked events">
        {#each consumers.filter((one) => one.parked > 1) as one (nameOf(one))}
          <div class="line">
            <Action
              label="Retry all {figure(one.parked)}"
              title="Retry {counted(one.parked, 'event')}?"
              text={WHAT_FOLLOWS}
              act={() => retry({ of: one.service, consumer: one.consumer })}
            />
            <small>{nameOf(one)}</small>
          </div>
        {/each}
        <Rows items={parked} key={(one) => `${nameOf(one)} ${one.position}`}>
          {#snippet row(one)}
            <span class="line">
              <b>{spelled(one.event)}</b>
              {#if one.user}<Person user={one.user} />{/if}
              {#if one.room}<a href="/admin/matches/{encodeURIComponent(one.room)}">The room</a>{/if}
            </span>
            <small>{nameOf(one)}, event {one.position}, {when(one.parked_at)}</small>
            <code>{one.error}</code>
          {/snippet}
          {#snippet end({ service, consumer, position, retry: isMarked })}
            {#if isMarked}
              <Tag text="Retrying" />
            {:else}
              <Action
                label="Retry"
                title="Retry this event?"
                text={WHAT_FOLLOWS}
                act={() => retry({ of: service, consumer, position })}
              />
            {/if}
          {/snippet}
          {#snippet empty()}
            <p>None is parked.</p>
            <small>An event that a service keeps failing on is set aside here, so that the rest go on.</small>
          {/snippet}
        </Rows>
      </Panel>
      <Panel title="Consumers">
        <Table
          label="Consumers' progress"
          columns={["Consumer", "Reads", "Behind", "Parked"]}
          rows={consumers.map((one) => consumerRow(one, heads[one.source]))}
        />
      </Panel>
    </div>
  {/snippet}
</Loaded>

<style>
  code {
    color: var(--bad);
    font-size: var(--text-xs);
  }
</style>
