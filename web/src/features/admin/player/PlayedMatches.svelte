<script lang="ts">
  import { titleOf } from "@/games/registry";
  import Panel from "@/ui/Panel.svelte";
  import { when } from "@/ui/words";
  import { OUTCOMES } from "../../progress/words";
  import { ask, paged } from "../requests.svelte";
  import Loaded from "../parts/Loaded.svelte";
  import Person from "../parts/Person.svelte";
  import Rows from "../parts/Rows.svelte";
  import Tag from "../parts/Tag.svelte";

  const TONES = { won: "good", drawn: "plain", lost: "bad", left: "bad", abandoned: "plain" } as const;

  const { user }: { user: string } = $props();
  const answer = paged(async (before: number | null) => {
    const { matches, next } = await ask({ type: "admin.played_matches", user, before });
    return { items: matches, next };
  });
</script>

{#snippet seatedWith(word: string, people: (string | null)[])}
  {#if people.length}<small>{word}</small>{/if}
  {#each people as other, index (index)}<Person user={other} />{/each}
{/snippet}

<Panel title="Finished matches">
  <Loaded {answer}>
    {#snippet children({ items, next })}
      <Rows {items} key={({ room, ended_at }) => room ?? ended_at} older={next ? answer.showOlder : null}>
        {#snippet row(match)}
          <span class="line">
            <a href="/replay/{match.room}"><b>{titleOf(match.game)}</b></a>
            <Tag text={OUTCOMES[match.outcome]} tone={TONES[match.outcome]} />
            <small>{match.kind}, {when(match.ended_at)}</small>
          </span>
          <span class="line">
            {@render seatedWith("with", match.partners)}
            {@render seatedWith("against", match.opponents)}
          </span>
        {/snippet}
        {#snippet empty()}<small>None yet.</small>{/snippet}
      </Rows>
    {/snippet}
  </Loaded>
</Panel>
