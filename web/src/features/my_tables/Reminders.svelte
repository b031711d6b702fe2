<script lang="ts">
  import RoomReminder from "./RoomReminder.svelte";
  import TurnReminder from "./TurnReminder.svelte";
</script>

<TurnReminder />
<RoomReminder />
