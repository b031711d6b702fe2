<script lang="ts" generics="Name extends keyof Slots">
  import Deferred from "@/ui/Deferred.svelte";
  import type { Lazy } from "@/ui/lazy";
  import type { Slots } from "./contract";
  import { FEATURES } from "./registry";

  const { name, props }: { name: Name; props: Slots[Name] } = $props();
  const loaders = $derived(FEATURES.flatMap(({ slots }) => slots?.[name] ?? []) as Lazy<Slots[Name]>[]);
</script>

{#each loaders as load (load)}
  <Deferred {load} {props} quiet />
{/each}
