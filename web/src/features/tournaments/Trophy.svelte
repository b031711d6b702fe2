<script lang="ts">
  const { size = 48 }: { size?: number } = $props();
</script>

<svg viewBox="0 0 64 64" width={size} height={size} aria-hidden="true">
  <path d="M17 13H7c0 13 6 18 14 19M47 13h10c0 13-6 18-14 19" fill="none" stroke="#d98a14" stroke-width="4" />
  <path d="M29 38h6v10l7 4H22l7-4z" fill="#d98a14" />
  <path d="M15 6h34v16c0 11-7 19-17 19s-17-8-17-19z" fill="var(--mango)" />
  <path d="M20 10v12c0 4 1 8 4 11" fill="none" stroke="#ffe7ad" stroke-width="2.5" stroke-linecap="round" />
  <path d="M33 12l7 10-7 10-7-10z" fill="var(--hibiscus)" />
  <rect x="17" y="52" width="30" height="9" rx="2" fill="var(--wood)" />
  <rect x="26" y="55" width="12" height="3" rx="1" fill="var(--mango)" />
</svg>

<style>
  svg {
    flex: none;
  }
</style>
