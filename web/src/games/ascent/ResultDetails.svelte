<script lang="ts">
  import type { ResultProps } from "../contract";
  import type { Types } from "./generated";
  import { reachOf } from "./summary";
  import Contributions from "./trail/Contributions.svelte";

  const { update, players }: ResultProps<Types> = $props();
</script>

<p>{reachOf(update.view)}</p>
<Contributions {update} {players} />

<style>
  p {
    text-align: center;
  }
</style>
