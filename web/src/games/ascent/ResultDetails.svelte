<script lang="ts">
  import type { ResultProps } from "../contract";
  import type { Types } from "./generated";
  import Contributions from "./trail/Contributions.svelte";

  const { update, players }: ResultProps<Types> = $props();
</script>

<p>The team reached step {update.view.floor} of {update.view.floors}.</p>
<Contributions {update} {players} />

<style>
  p {
    text-align: center;
  }
</style>
