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
  videoClickThroughURLTemplate: { url: string } | null;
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

export async function loadVast(tag: string): Promise<Showing> {
  const client = new VASTClient();
  const url = tag.replaceAll("[CACHEBUSTING]", String(Math.floor(1e7 + Math.random() * 9e7)));
  const options = { timeout: LOAD_LIMIT_MS, wrapperLimit: MAX_WRAPPERS };
  const [ad] = ((await inTime(client.get(url, options))) as { ads: VastAd[] }).ads;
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

  // Under a long result it would play to its end before anyone saw it.
  video.pause();
  let hasBegun = false;

  function begin() {
    hasBegun = true;
    // This is refused if the ad closes first.
    video.play().catch(() => {});
    tracker.load();
    tracker.trackImpression();
    video.addEventListener("timeupdate", () => video.src && tracker.setProgress(video.currentTime));
    video.addEventListener("ended", () => tracker.complete());
    video.addEventListener("error", () => report(ERRORS.playback));
  }

  const close = () => hasBegun && !video.ended && tracker.close();
  const actions = { impression: begin, click: () => tracker.click(), close };
  const link = creative.videoClickThroughURLTemplate?.url;
  return {
    id: "vast",
    title: ad.title ?? "",
    text: ad.description ?? "",
    link: link && isSecure(link) ? link : null,
    art: null,
    media: video,
    track: (event) => void actions[event](),
  };
}
