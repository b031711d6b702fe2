<script lang="ts">
  import Button from "@/ui/Button.svelte";

  const { label = "Log in with Facebook" }: { label?: string } = $props();
</script>

<Button href="/api/v1/auth/facebook">{label}</Button>
