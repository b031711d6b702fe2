<!-- @component A player's partnerships, and the viewer's record against them or, for oneself, against others. -->
<script lang="ts">
  import { titleOf } from "@/games/registry";
  import { lookUpNames, nameOf } from "@/people/names.svelte";
  import Avatar from "@/ui/Avatar.svelte";
  import Panel from "@/ui/Panel.svelte";
  import Pending from "@/ui/Pending.svelte";
  import { figure } from "@/ui/words";
  import { fetched } from "@/wire/fetched.svelte";
  import type { SharedRecord } from "@/wire/generated/progress";
  import { request } from "@/wire/server";
  import { session } from "@/wire/session.svelte";

  const { user }: { user: string } = $props();
  const answer = fetched(async () => {
    const records = await request({ type: "progress.people", user });
    await lookUpNames([...records.partnerships, ...records.head_to_head].map((record) => record.user));
    return records;
  }, "progress.made");

  const together = ({ played, won }: SharedRecord) => `Won ${figure(won)} of ${figure(played)}`;

  function against({ played, won, drawn }: SharedRecord): string {
    const lost = played - won - drawn;
    const standing = won === lost ? "Level" : won > lost ? "You lead" : "You trail";
    return `${standing} ${figure(won)}–${figure(lost)}`;
  }
</script>

{#snippet list(title: string, records: SharedRecord[], score: (record: SharedRecord) => string)}
  {#if records.length}
    <Panel {title}>
      <ul>
        {#each records as record (`${record.user} ${record.game}`)}
          {const name = $derived(nameOf(record.user) ?? "A player")}
          <li>
            <a href="/profile/{record.user}">
              <Avatar {name} user={record.user} />
              <span>
                <b><bdi>{record.user === session.user?.id ? "You" : name}</bdi></b>
                <small>{titleOf(record.game)}{record.drawn ? `, ${figure(record.drawn)} drawn` : ""}</small>
              </span>
              <b>{score(record)}</b>
            </a>
          </li>
        {/each}
      </ul>
    </Panel>
  {/if}
{/snippet}

{#if answer.value}
  {@render list("Head to head", answer.value.head_to_head, against)}
  {@render list("Partnerships", answer.value.partnerships, together)}
{:else if answer.problem}
  <Pending {answer} />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-2);
    border-radius: var(--radius);
    background: var(--sea);
    color: inherit;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
    text-decoration: none;
    white-space: nowrap;
  }
  a:hover {
    background: var(--surface-raised);
  }
  span {
    display: grid;
    flex: 1;
  }
  span > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  small {
    color: var(--muted);
  }
</style>
