<!-- @component The result as a picture. It is drawn first, since a browser shares only straight after a tap. -->
<script lang="ts">
  import type { GameModule, Player, Update } from "@/games/contract";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import { saveFile } from "@/ui/files";
  import { icons } from "@/ui/icons";
  import { toast } from "@/ui/toasts.svelte";
  import type { RoomDetails } from "@/wire/generated/rooms";
  import { pictureOf } from "./content";
  import { drawPicture } from "./draw";

  interface Props {
    game: GameModule;
    details: RoomDetails;
    update: Update;
    players: Player[];
    onclose: () => void;
  }

  const { game, details, update, players, onclose }: Props = $props();
  let picture = $state.raw<{ file: File; headline: string } | null>(null);
  let hasFailed = $state(false);
  const canShare = $derived(!!picture && !!navigator.canShare?.({ files: [picture.file] }));

  async function paint(canvas: HTMLCanvasElement) {
    const content = await pictureOf(game, details, update, players);
    await drawPicture(canvas, content);
    const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done));
    hasFailed = !blob;
    picture = blob && { file: new File([blob], `${game.id}-result.png`, { type: blob.type }), headline: content.headline };
  }

  async function share(file: File) {
    await navigator.share({ files: [file] }).catch(({ name }: DOMException) => {
      if (name !== "AbortError") toast("That could not be shared. Save the picture instead.");
    });
  }
</script>

<Dialog title="Share the result" {onclose}>
  {#if hasFailed}<p role="alert">The picture could not be drawn. Reload the page and try again.</p>{/if}
  <div role="img" aria-label="{game.title}: {picture?.headline ?? 'the result'}">
    <canvas {@attach (canvas) => void paint(canvas).catch(() => (hasFailed = true))}></canvas>
  </div>
  {#snippet actions()}
    {#if picture}
      {const file = $derived(picture.file)}
      {#if canShare}<Button variant="primary" icon={icons.share} onclick={() => share(file)}>Share</Button>{/if}
      <Button variant={canShare ? "secondary" : "primary"} onclick={() => saveFile(file.name, file, file.type)}>
        Save the picture
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  canvas {
    display: block;
    width: 100%;
    border-radius: var(--radius);
  }
</style>
