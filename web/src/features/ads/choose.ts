import type { Ad, Ads } from "@/wire/generated/ads";
import { loadImage, loadVideo } from "./media";

const MAX_OWN_TRIES = 3;

/** An ad that has loaded. */
export interface Showing extends Pick<Ad, "id" | "title" | "text" | "link" | "art"> {
  media?: HTMLImageElement | HTMLVideoElement;
  /** For an ad server's own counts. */
  tracker?: {
    seen: () => void;
    /** Returns the link, with its macros filled in as of now. */
    click: () => string | undefined;
    close: () => void;
  };
}

let turn = Math.floor(Math.random() * 1000);

async function loadOwn(ad: Ad): Promise<Showing> {
  if (ad.image) return { ...ad, media: await loadImage(ad.image) };
  if (ad.video) return { ...ad, media: Object.assign(await loadVideo(ad.video), { loop: true }) };
  return ad;
}

/** The tag's ad, or else the next of the server's own that loads. None promotes the game being played. */
export async function chooseAd(
  { vast_tag, ads }: Ads,
  game: string,
  isWanted: () => boolean,
): Promise<Showing | null> {
  const own = ads.filter(({ art }) => art !== game);
  const tries = own.slice(0, MAX_OWN_TRIES).map(() => () => loadOwn(own[turn++ % own.length] as Ad));
  if (vast_tag) tries.unshift(async () => (await import("./vast")).loadVast(vast_tag));
  for (const load of tries) {
    const showing = isWanted() ? await load().catch(() => null) : null;
    if (showing) return showing;
  }
  return null;
}
