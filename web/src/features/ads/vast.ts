/** A video from an ad server. Only plain video files are played, so no advertiser's script ever runs. */
import { VASTClient, VASTTracker } from "@dailymotion/vast-client";
import type { Showing } from "./choose";
import { inTime, LOAD_LIMIT_MS, loadVideo, TooSlow } from "./media";

const MAX_WRAPPERS = 5;
const BEST_WIDTH = 640;
const ERRORS = { noPlayableFile: 403, slowFile: 402, playback: 405 };

interface MediaFile {
  fileURL: string | null;
  mimeType: string | null;
  width: number;
}

interface Creative {
  type: string;
  mediaFiles: MediaFile[];
}

interface VastAd {
  title: string | null;
  description: string | null;
  creatives: Creative[];
}

const isSecure = (url: string | null | undefined) =>
  /^(https:\/\/|http:\/\/(127\.0\.0\.1|localhost)[:/])/i.test(url ?? "");

function bestFile({ mediaFiles }: Creative): string | undefined {
  const player = document.createElement("video");
  const distance = ({ width }: MediaFile) => Math.abs(width - BEST_WIDTH);
  const playable = mediaFiles.filter(
    ({ fileURL, mimeType }) => isSecure(fileURL) && mimeType?.startsWith("video/") && player.canPlayType(mimeType),
  );
  return playable.sort((a, b) => distance(a) - distance(b))[0]?.fileURL ?? undefined;
}

/** The library fills in the macros of trackers, but not those of the tag and its wrappers. */
function fillMacros(url: string): string {
  return url
    .replaceAll("[CACHEBUSTING]", String(Math.floor(1e7 + Math.random() * 9e7)))
    .replaceAll("[TIMESTAMP]", encodeURIComponent(new Date().toISOString()));
}

/** Reports a click, and returns the ad's link with its macros filled in. */
function click(tracker: VASTTracker): string | undefined {
  let link: string | undefined;
  tracker.once("clickthrough", (url: string) => (link = url));
  tracker.click();
  return isSecure(link) ? link : undefined;
}

export async function loadVast(tag: string): Promise<Showing> {
  const client = new VASTClient();
  client.addURLTemplateFilter(fillMacros);
  // The library's limit counts the ad behind the wrappers too.
  const options = { timeout: LOAD_LIMIT_MS, wrapperLimit: MAX_WRAPPERS + 1 };
  const [ad] = ((await inTime(client.get(tag, options))) as { ads: VastAd[] }).ads;
  const creative = ad?.creatives.find(({ type }) => type === "linear");
  if (!ad || !creative) throw new Error("The ad server has no video.");

  const tracker = new VASTTracker(client, ad, creative, null, true);
  const report = (code: number) => tracker.error({ ERRORCODE: code });
  const file = bestFile(creative);
  if (!file) {
    report(ERRORS.noPlayableFile);
    throw new Error("The ad has no file that this browser plays.");
  }
  const video = await loadVideo(file).catch((error: unknown) => {
    report(error instanceof TooSlow ? ERRORS.slowFile : ERRORS.playback);
    throw error;
  });

  video.addEventListener("play", begin, { once: true });
  let hasBegun = false;

  function begin() {
    hasBegun = true;
    tracker.load();
    tracker.trackImpression();
    video.addEventListener("timeupdate", () => video.src && tracker.setProgress(video.currentTime));
    video.addEventListener("pause", () => video.src && !video.ended && tracker.setPaused(true));
    video.addEventListener("play", () => tracker.setPaused(false));
    video.addEventListener("ended", () => tracker.complete());
    video.addEventListener("error", () => report(ERRORS.playback));
  }

  // A link can also be copied or dragged. This tracker fills in its macros and reports to nobody.
  const silent = new VASTTracker(null, ad, { ...creative, videoClickTrackingURLTemplates: [] }, null, true);
  return {
    id: "vast",
    title: ad.title ?? "",
    text: ad.description ?? "",
    link: click(silent) ?? null,
    art: null,
    media: video,
    tracker: {
      seen: () => tracker.trackViewableImpression(),
      click: () => click(tracker),
      close: () => hasBegun && !video.ended && tracker.close(),
    },
  };
}
