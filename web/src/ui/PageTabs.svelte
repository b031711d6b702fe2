<!-- @component Links between the views of one page. -->
<script lang="ts">
  import Button from "./Button.svelte";

  const { label, tabs }: { label: string; tabs: { title: string; href: string; isCurrent: boolean }[] } = $props();
</script>

<nav aria-label={label}>
  {#each tabs as { title, href, isCurrent } (href)}
    <Button size="small" variant={isCurrent ? "primary" : "secondary"} {href}>{title}</Button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  /* Four fit on one row of a phone. */
  @media (width < 420px) {
    nav {
      gap: var(--space-1);
    }
    nav > :global(.button) {
      flex: auto;
      padding-inline: var(--space-1);
    }
  }
</style>
