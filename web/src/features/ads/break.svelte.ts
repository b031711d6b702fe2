import type { Ads, CountAd } from "@/wire/generated/ads";
import { request } from "@/wire/server";
import { chooseAd, type Showing } from "./choose";
import { release } from "./media";

const TICK_MS = 200;
/** A longer gap between ticks means that the device slept. */
const LONGEST_TICK_MS = 1000;
/** An ad counts once it has been in view for this long without a break. */
const SEEN_MS = 2000;
/** Across the ad's diagonal, as shares of it. */
const PROBES = [0.15, 0.5, 0.85];

/** False in a hidden tab, off the screen, and under a dialog or anything else. */
function isInView(box: HTMLElement): boolean {
  const { left, top, width, height } = box.getBoundingClientRect();
  const isOnTop = (share: number) => box.contains(document.elementFromPoint(left + width * share, top + height * share));
  return !document.hidden && PROBES.every(isOnTop);
}

/** One ad, from its choice to the end of its countdown. It outlives the places that it is drawn in. */
export class AdBreak {
  ad = $state.raw<Showing | null>(null);
  /** 0 until the server has answered, and if this window is off. */
  lengthMs = $state(0);
  #spentMs = $state(0);
  #isEnded = $state(false);
  #ads: Ads | null = null;
  #isChosen = false;
  #inViewMs = 0;
  #counted: CountAd["event"][] = [];

  constructor(
    private readonly placement: CountAd["placement"],
    private readonly game: string,
  ) {}

  get leftMs(): number {
    return this.lengthMs - this.#spentMs;
  }

  get isOpen(): boolean {
    return !this.#isEnded && this.leftMs > 0;
  }

  /** Without an answer there is no ad. */
  async prepare(): Promise<void> {
    this.#ads ??= await request({ type: "ad.list" }).catch(() => null);
    this.lengthMs = (this.#ads?.[`${this.placement}_seconds`] ?? 0) * 1000;
  }

  /** Runs the break in this box until the returned function is called. */
  runIn(box: HTMLElement): () => void {
    let last = performance.now();
    const ticker = setInterval(() => {
      const now = performance.now();
      this.#tick(box, now - last);
      last = now;
    }, TICK_MS);
    return () => {
      clearInterval(ticker);
      this.#setInView(false, 0);
    };
  }

  /** Returns the address to open. */
  follow(): string | undefined {
    this.#count("impression");
    return this.#count("click") ? this.ad?.tracker?.click() : undefined;
  }

  end = (): void => {
    this.#isEnded = true;
    this.ad?.tracker?.close();
    release(this.ad?.media);
    this.ad = null;
  };

  #tick(box: HTMLElement, elapsedMs: number): void {
    if (this.#isEnded) return;
    if (!document.hidden && box.offsetHeight > 0) void this.#choose();
    const isSeen = this.ad !== null && elapsedMs < LONGEST_TICK_MS && isInView(box);
    this.#setInView(isSeen, elapsedMs);
    // The next deal comes whether or not anyone is looking.
    if (isSeen || this.placement === "between_deals") this.#spentMs += elapsedMs;
    if (this.#ads && this.leftMs <= 0) this.end();
  }

  async #choose(): Promise<void> {
    if (this.#isChosen || !this.#ads) return;
    this.#isChosen = true;
    const isWanted = () => this.isOpen && this.leftMs > SEEN_MS;
    const chosen = await chooseAd(this.#ads, this.game, isWanted);
    if (chosen && isWanted()) {
      chosen.media?.addEventListener("error", this.end);
      this.ad = chosen;
    } else {
      release(chosen?.media);
      this.end();
    }
  }

  #setInView(isSeen: boolean, elapsedMs: number): void {
    this.#inViewMs = isSeen ? this.#inViewMs + elapsedMs : 0;
    if (this.#inViewMs >= SEEN_MS) this.#count("impression");
    const video = this.ad?.media;
    if (!(video instanceof HTMLVideoElement) || video.ended) return;
    // Playing is refused if the ad closes first.
    if (isSeen) video.play().catch(() => {});
    else video.pause();
  }

  /** False if it was counted already. */
  #count(event: CountAd["event"]): boolean {
    if (!this.ad || this.#counted.includes(event)) return false;
    this.#counted.push(event);
    if (event === "impression") this.ad.tracker?.seen();
    request({ type: "ad.count", ad: this.ad.id, placement: this.placement, event }).catch(() => {});
    return true;
  }
}
