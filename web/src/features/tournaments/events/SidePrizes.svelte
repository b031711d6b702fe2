<!-- @component Who leads each side prize. It takes its size from the text around it. -->
<script lang="ts">
  import type { SidePrize } from "@/wire/generated/tournaments";
  import { someNames } from "./words";

  const { prizes }: { prizes: SidePrize[] } = $props();
</script>

<dl>
  {#each prizes as { title, count, users } (title)}
    <div>
      <dt>Most {title.toLowerCase()}: <b>{count}</b></dt>
      <dd><bdi>{someNames(users)}</bdi></dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 2em;
    margin: 0;
  }
  dt {
    color: var(--muted);
  }
  b {
    color: var(--accent);
  }
  dd {
    margin: 0;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
