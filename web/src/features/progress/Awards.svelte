<script lang="ts">
  import { titleOf } from "@/games/registry";
  import Button from "@/ui/Button.svelte";
  import Panel from "@/ui/Panel.svelte";
  import { dateOf, figure } from "@/ui/words";
  import type { AwardStatus } from "@/wire/generated/progress";
  import Badge from "./Badge.svelte";
  import Meter from "./Meter.svelte";

  const SHOWN_AT_FIRST = 6;

  const { awards }: { awards: AwardStatus[] } = $props();
  let showsAll = $state(false);
  const timeOf = ({ earned_at }: AwardStatus) => (earned_at ? Date.parse(earned_at) : 0);
  // The newest awards come first, and then those nearest to being earned.
  const sorted = $derived([...awards].sort((a, b) => timeOf(b) - timeOf(a) || b.have / b.need - a.have / a.need));
</script>

<Panel title="Awards">
  <p class="count">{awards.filter(timeOf).length} of {awards.length} earned</p>
  <ul>
    {#each showsAll ? sorted : sorted.slice(0, SHOWN_AT_FIRST) as award (award.id)}
      <li>
        <Badge badge={award.badge} locked={!award.earned_at} />
        <div>
          <b>{award.title}</b>
          <small>{award.game ? `${titleOf(award.game)}: ` : ""}{award.text}</small>
          {#if award.earned_at}
            <small class="earned">Earned {dateOf(award.earned_at)}</small>
          {:else if award.need > 1}
            <span>
              <Meter have={award.have} need={award.need} label={award.title} />
              <small>{figure(award.have)} / {figure(award.need)}</small>
            </span>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
  {#if !showsAll}
    <Button size="small" variant="ghost" onclick={() => (showsAll = true)}>Show all awards</Button>
  {/if}
</Panel>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-2);
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sea);
  }
  div {
    display: grid;
    flex: 1;
    gap: 2px;
    line-height: 1.25;
  }
  span {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
    align-items: center;
  }
  small,
  .count {
    color: var(--muted);
  }
  .earned {
    color: var(--good);
  }
</style>
