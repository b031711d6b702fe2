<!-- @component Gives an order whose buyer a restore lost to the account that they have now. -->
<script lang="ts">
  import Field from "@/ui/Field.svelte";
  import { Refusal } from "@/wire/refusal";
  import { ask } from "./requests.svelte";
  import Action from "./parts/Action.svelte";

  const { order }: { order: string } = $props();
  let typed = $state("");

  async function give(reason: string) {
    const text = typed.trim().replace(/^@/, "");
    // An exact match comes first.
    const [player] = (await ask({ type: "admin.find_players", text })).players;
    if (!player || (player.id !== text && player.username?.toLowerCase() !== text.toLowerCase())) {
      throw new Refusal("not_found", "No player has that username or id.");
    }
    await ask({ type: "admin.give_order", order, user: player.id, reason });
    return `${player.name} gets the coins in a moment.`;
  }
</script>

<Action
  label="Give to a player"
  title="Give this order to a player"
  text="Check their receipt against the payment in the provider's dashboard first. This cannot be undone."
  confirm="Give the order"
  reason="required"
  act={give}
>
  <Field label="Username or id" stacked>
    <input bind:value={typed} autocapitalize="none" maxlength="64" required />
  </Field>
</Action>
