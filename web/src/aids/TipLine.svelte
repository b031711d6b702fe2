<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import { icons } from "@/ui/icons";
  import { toast } from "@/ui/toasts.svelte";
  import type { Tips } from "./tips.svelte";

  const { tips }: { tips: Tips } = $props();

  function hide() {
    tips.choice.on = false;
    toast("Tips are off. The menu brings them back.");
  }
</script>

<aside class={{ empty: !tips.current }} aria-label="Tip">
  <p aria-live="polite">
    {#if tips.current}<b>{tips.current.term}.</b> {tips.current.text}{/if}
  </p>
  <Button variant="ghost" size="small" icon={icons.close} aria-label="Hide tips" onclick={hide} />
</aside>

<style>
  aside {
    display: flex;
    align-items: center;
    min-height: 0;
    padding-left: 10px;
    border-radius: var(--radius-sm);
    background: var(--surface);
  }
  /* Its place is kept, so that the table does not move as a match ends. */
  .empty {
    visibility: hidden;
  }
  p {
    flex: 1;
    max-height: 100%;
    overflow: hidden;
    font-size: clamp(0.75rem, 3.6vw, 0.8125rem);
    line-height: 1.15;
  }
  b {
    color: var(--accent);
  }
  @media (width >= 700px) and (height >= 500px) {
    p {
      font-size: 0.9375rem;
    }
  }
</style>
