/** Loading an ad's image or video off the page, so that one which fails is never seen. */

export const LOAD_LIMIT_MS = 2000;

export class TooSlow extends Error {}

export function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TooSlow()), LOAD_LIMIT_MS);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url, alt: "" });
  await inTime(image.decode());
  return image;
}

/** Resolves once it has shown that it plays. It has no sound, and waits to be in view. */
export async function loadVideo(url: string): Promise<HTMLVideoElement> {
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, src: url });
  try {
    await inTime(video.play());
    video.pause();
    return video;
  } catch (error) {
    release(video);
    throw error;
  }
}

/** Stops a video's download too. */
export function release(media: HTMLElement | undefined): void {
  if (!(media instanceof HTMLVideoElement)) return;
  media.removeAttribute("src");
  media.load();
}
