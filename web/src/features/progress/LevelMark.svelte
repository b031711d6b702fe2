<script lang="ts">
  const { level }: { level: number | string } = $props();
</script>

<b aria-hidden="true">{level}</b>

<style>
  b {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 48px;
    background: linear-gradient(160deg, var(--mango), var(--sunset));
    color: var(--on-accent);
    font: 800 var(--text-lg) / 1 var(--font-body);
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  }
</style>
