<!-- @component Fetches the log, deals the match again in this browser, and says what that proves. -->
<script lang="ts">
  import { gameById } from "@/games/registry";
  import { contributionTo } from "@/rooms/entropy";
  import Button from "@/ui/Button.svelte";
  import Icon from "@/ui/Icon.svelte";
  import { icons } from "@/ui/icons";
  import Loading from "@/ui/Loading.svelte";
  import Notice from "@/ui/Notice.svelte";
  import { explain } from "@/wire/refusal";
  import { fetchLog } from "./log";
  import { verify } from "./proof/verify";

  const MARKS = {
    passed: { icon: icons.check, word: "Passed", headline: "Verified in this browser." },
    unproved: { icon: "M6 12h12", word: "Not proved", headline: "No fault found, but not all is proved." },
    failed: { icon: icons.close, word: "Failed", headline: "This match does not check out." },
  };

  const { room }: { room: string } = $props();
  let checking = $state.raw(check());

  async function check() {
    const log = await fetchLog(room);
    const shuffles = await gameById(log.game)?.shuffleCheck?.();
    return verify(room, log.events, contributionTo(room), shuffles?.default);
  }
</script>

{#await checking}
  <Loading text="Shuffling again…" />
{:then proof}
  <h3 class={proof.status} role="status">{MARKS[proof.status].headline}</h3>
  <ul>
    {#each proof.findings as { about, status, text } (about)}
      <li>
        <span class={status} role="img" aria-label={MARKS[status].word}><Icon path={MARKS[status].icon} /></span>
        {text}
      </li>
    {/each}
  </ul>
  <details>
    <summary>How it works</summary>
    {#if proof.isShared}
      <p>
        Before the deal the server picks one secret seed for all the tables, and shows only its fingerprint, the
        commitment. Every shuffle follows from that seed alone. Compare the commitment with another table's to see
        that you had the same cards.
      </p>
    {:else}
      <p>
        Before the deal the server picks a secret seed and shows only its fingerprint, the commitment. Each player's
        browser then adds a random number. Every shuffle follows from the seed and those numbers.
      </p>
      <p>
        A browser can vouch only for its own number. If everyone at the table sees this pass, nobody chose the cards.
        It cannot show that nobody with access to the server looked at them.
      </p>
    {/if}
    <p>Commitment <code>{proof.commitment}</code></p>
    <p>Seed <code>{proof.seed}</code></p>
  </details>
{:catch failure}
  <Notice title="The log did not arrive" text={explain(failure)}>
    <Button variant="primary" onclick={() => void (checking = check())}>Try again</Button>
  </Notice>
{/await}

<style>
  ul {
    display: grid;
    gap: var(--space-3);
    margin: var(--space-4) 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: var(--space-2);
  }
  li span {
    padding-top: 2px;
  }
  .passed {
    color: var(--good);
  }
  .unproved {
    color: var(--accent);
  }
  .failed {
    color: var(--bad);
  }
  details {
    color: var(--muted);
    font-size: var(--text-sm);
  }
  p {
    margin-top: var(--space-2);
  }
  code {
    display: block;
    overflow-wrap: anywhere;
  }
</style>
