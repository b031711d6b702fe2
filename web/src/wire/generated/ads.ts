// Written by scripts/generate_types.py from hangjack_events.requests.ads. Do not edit.

export interface Topic {
  requests: {
    "ad.list": {
      request: ListAds;
      answer: Ads;
    };
    "ad.count": {
      request: CountAd;
      answer: Answer;
    };
  };
  endpoints: {};
  frames: {};
}
/**
 * The ad windows and what they show.
 */
export interface ListAds {
  type: "ad.list";
}
export interface Ads {
  /**
   * 0 if that window is off.
   */
  between_deals_seconds: number;
  /**
   * 0 if that window is off.
   */
  between_matches_seconds: number;
  /**
   * Tried before the server's own ads.
   */
  vast_tag: string | null;
  ads: Ad[];
}
/**
 * It has exactly one of `art`, `image` and `video`.
 */
export interface Ad {
  id: string;
  title: string;
  text: string;
  link: string | null;
  /**
   * A picture that the browser draws: a game's id, or `tournament`.
   */
  art: string | null;
  image: string | null;
  video: string | null;
}
/**
 * Say that an ad was shown or clicked. It earns the player nothing.
 */
export interface CountAd {
  type: "ad.count";
  /**
   * An ad's id, or `vast`.
   */
  ad: string;
  placement: "between_deals" | "between_matches";
  event: "impression" | "click";
}
/**
 * An answer's fields join `type` and `id` in an `ok` frame. This base class is the empty answer.
 */
export interface Answer {}

declare module "../contracts" {
  interface Topics {
    ads: Topic;
  }
}
