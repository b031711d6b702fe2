<script lang="ts">
  import { encode } from "uqr";

  const { text }: { text: string } = $props();
  const { data, size } = $derived(encode(text, { ecc: "M", border: 4 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label="QR code of {text}" shape-rendering="crispEdges">
  <path d={path} />
</svg>

<style>
  svg {
    display: block;
    width: min(100%, 18rem, 60dvh);
    margin: auto;
    border-radius: var(--radius);
    background: #fff;
  }
</style>
