<!-- A suit on a white disc, as tall as the text around it. -->
<script lang="ts">
  import { suitName, type Suit } from "./card";
  import { suitColour } from "./deck.svelte";
  import { SUIT_PATHS } from "./shapes";

  let { suit }: { suit: string } = $props();
</script>

<svg viewBox="-15 -15 30 30" role="img" aria-label={suitName(suit)}>
  <circle r="15" fill="#fffdf7" />
  <path d={SUIT_PATHS[suit as Suit]} fill={suitColour(suit as Suit)} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.5em;
    height: 1.5em;
    vertical-align: middle;
  }
</style>
