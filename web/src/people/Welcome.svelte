<!-- @component Asks a newcomer who has followed a link for their name. Until they answer, nothing is made or joined. -->
<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Form from "@/ui/Form.svelte";
  import Panel from "@/ui/Panel.svelte";
  import { enterAsGuest } from "@/wire/session.svelte";
  import NameField from "./NameField.svelte";

  const { onskip }: { onskip: () => void } = $props();
  const title = document.querySelector<HTMLMetaElement>("meta[property='og:title']")?.content ?? "Welcome";
  let name = $state("");
</script>

<div class="welcome">
  <h1><bdi>{title}</bdi></h1>
  <Panel title="Who is playing?">
    <Form label="Continue" submit={() => enterAsGuest(name)}><NameField bind:name /></Form>
    <Button variant="ghost" onclick={onskip}>Skip for now</Button>
  </Panel>
  <p>Have an account? <a href="/login">Log in</a></p>
</div>

<style>
  .welcome {
    display: grid;
    gap: var(--space-4);
    max-width: 26rem;
    margin: var(--space-5) auto;
  }
  h1,
  p {
    text-align: center;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: var(--text-xl);
  }
</style>
