<script lang="ts">
  import Confirm from "@/ui/Confirm.svelte";
  import { request } from "@/wire/server";
  import PersonField from "./PersonField.svelte";
  import type { ToolProps } from "./props";

  const { followed, onclose }: ToolProps = $props();
  const { tournament, entrants, event } = $derived(followed.details);
  let user = $state("");
  let partner = $state("");
  const own = $derived(
    [...entrants, ...event.waiting_list].filter((one) => !event.club_of[one] || event.organises.includes(event.club_of[one])),
  );
  const partners = $derived(
    own.filter(
      (one) => one !== user && event.club_of[one] === event.club_of[user] && entrants.includes(one) === entrants.includes(user),
    ),
  );

  const act = async () => followed.show(await request({ type: "tournament.pair", tournament, user, partner }));
</script>

<Confirm title="Pair two people" label="Make them partners" {act} {onclose}>
  <PersonField label="Player" users={own} bind:value={user} />
  {#if user}<PersonField label="Partner" users={partners} bind:value={partner} />{/if}
  <p>Anyone who loses a partner by this gets one in the draw.</p>
</Confirm>
