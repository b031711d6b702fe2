<script lang="ts">
  import Coins from "@/ui/Coins.svelte";
  import { figure } from "@/ui/words";
  import type { Allowance, Earnings } from "@/wire/generated/wallet";

  const { earnings }: { earnings: Earnings } = $props();

  const today = ({ used, limit }: Allowance) => `${figure(used)} of ${figure(limit)} today`;
  const days = $derived(earnings.days_as_newcomer);
  const ways = $derived([
    {
      what: "Daily bonus",
      amount: earnings.daily_bonus.limit,
      how: earnings.daily_bonus.used ? "Collected today" : "Finish any match to collect it",
    },
    { what: "Beat other people", amount: earnings.victory, how: "In matchmaking or a tournament" },
    {
      what: "Beat the computer, or win in a private room",
      amount: earnings.small_victory,
      how: today(earnings.small_victories),
    },
    { what: "Complete an objective", amount: earnings.objective },
    { what: "Earn an award", amount: earnings.award },
    { what: "Reach a new level", amount: earnings.level },
    {
      what: "Make a comeback",
      amount: earnings.comeback,
      how: `With under ${figure(earnings.comeback_below)} coins, finish a free match, won or lost`,
    },
  ]);
</script>

<ul>
  {#each ways.filter(({ amount }) => amount) as { what, amount, how } (what)}
    <li>
      <span>
        {what}
        {#if how}<small>{how}</small>{/if}
      </span>
      <Coins {amount} />
    </li>
  {/each}
</ul>
<small>
  Winnings from computer players are limited: {today(earnings.computer_stakes)}. So are those from new players:
  {today(earnings.newcomers)}. These figures include what your unfinished matches and cups could win.
</small>
<small>
  Players are new until they have finished a match on {days.limit} different days.
  {#if days.used < days.limit}You have done so on {days.used}.{/if}
  Instant, same-screen and hardly played matches pay no rewards. A new day begins at midnight UTC.
</small>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    gap: var(--space-3);
    align-items: start;
    justify-content: space-between;
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }
  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-xs);
  }
</style>
