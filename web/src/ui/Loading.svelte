<script lang="ts">
  const { text = "Loading…" }: { text?: string } = $props();
</script>

<div class="loading" role="status">
  <div class="cards"><i></i><i></i><i></i></div>
  {text}
</div>

<style>
  .loading {
    display: grid;
    gap: var(--space-3);
    place-content: center;
    justify-items: center;
    height: 100%;
    min-height: 160px;
    color: var(--muted);
    /* A short wait is better shown as nothing than as a flash. */
    animation: appear var(--slow) 200ms backwards;
  }
  .cards {
    display: grid;
  }
  i {
    grid-area: 1 / 1;
    width: 30px;
    height: 42px;
    border-radius: 5px;
    background: var(--paper);
    transform-origin: 50% 120%;
    animation: fan 700ms var(--ease) infinite alternate;
  }
  i:nth-child(1) {
    --turn: -24deg;
    background: var(--hibiscus);
  }
  i:nth-child(2) {
    --turn: 0deg;
    background: var(--mango);
  }
  @keyframes fan {
    to {
      rotate: var(--turn, 24deg);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
