<script lang="ts">
  import type { Update } from "../../contract";
  import { FALLEN, SUMMIT } from "../art/scenery";
  import type { Types } from "../generated";
  import { useRun } from "../run";
  import Contributions from "./Contributions.svelte";
  import Scene from "./Scene.svelte";

  const { update }: { update: Update<Types> } = $props();
  const run = useRun();
  const { stage, floor, floors } = $derived(update.view);
  const won = $derived(stage === "victory");
</script>

<div class={["ending", { won }]}>
  <div class="story">
    <h2>{won ? "The summit!" : stage === "defeat" ? "The mountain wins" : "The climb is over"}</h2>
    <p>{won ? `All ${floors} steps, climbed together.` : `The team reached step ${floor} of ${floors}.`}</p>
    <div><Scene scenery={won ? SUMMIT : FALLEN} seats={run.players.length} lying={stage === "defeat"} /></div>
  </div>
  <Contributions {update} players={run.players} />
</div>

<style>
  .ending {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 24em);
    gap: 0.6em 1.5em;
    place-content: center;
    align-items: center;
    padding: 0.5em;
    background: linear-gradient(#b4b4d6, #ddd5d6);
    text-align: center;
  }
  .won {
    background: linear-gradient(#ffd9a0, #fdf3dc);
  }
  h2 {
    font-size: 2em;
  }
  p {
    margin-bottom: 0.8em;
  }
  @container table (aspect-ratio > 1.15) {
    .ending {
      grid-template-columns: repeat(2, minmax(0, 27em));
    }
  }
</style>
