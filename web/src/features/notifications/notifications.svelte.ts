/** This browser's subscription to Web Push. It belongs to the player who asked for it, and to no later one. */

import { navigate } from "@/app/router.svelte";
import { Remembered } from "@/ui/remembered.svelte";
import { Refusal } from "@/wire/refusal";
import { request } from "@/wire/server";
import { session } from "@/wire/session.svelte";

const WORKER_WAIT_MS = 10_000;

type Support = "yes" | "blocked" | "needs_install" | "needs_https" | "no";

function findSupport(): Support {
  if (!isSecureContext) return "needs_https";
  if ("PushManager" in window && "Notification" in window && navigator.serviceWorker)
    return Notification.permission === "denied" ? "blocked" : "yes";
  // Only Safari has this property, and on a touch screen it has push only in an installed app.
  const isInSafari = "standalone" in navigator && !navigator.standalone;
  return isInSafari && navigator.maxTouchPoints > 0 ? "needs_install" : "no";
}

const toBase64Url = (key: ArrayBuffer | null) =>
  btoa(String.fromCharCode(...new Uint8Array(key ?? new ArrayBuffer(0))))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

const choiceOf = (user: string) => new Remembered(`notifications.${user}`, false);

async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

async function subscribeInBrowser(key: string): Promise<PushSubscription> {
  const tooSlow = new Promise<never>((_, reject) => setTimeout(reject, WORKER_WAIT_MS));
  const { pushManager } = await Promise.race([navigator.serviceWorker.ready, tooSlow]);
  const earlier = await pushManager.getSubscription();
  // A server that was set up afresh has another key.
  if (earlier && toBase64Url(earlier.options.applicationServerKey) !== key) await earlier.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function subscribe(): Promise<void> {
  const { key } = await request({ type: "push.key" });
  const subscription = await subscribeInBrowser(key).catch(() => {
    throw new Refusal("no_push", "Your browser could not turn notifications on. A private window has none.");
  });
  await request({
    type: "push.subscribe",
    endpoint: subscription.endpoint,
    p256dh: toBase64Url(subscription.getKey("p256dh")),
    auth: toBase64Url(subscription.getKey("auth")),
    host: location.hostname.replace(/[^a-z0-9.-]/g, "-"),
  });
}

class Notifications {
  support = $state(findSupport());
  #user = $derived(session.user?.id ?? "");
  #choice = $derived(choiceOf(this.#user));

  get isOn(): boolean {
    return this.support === "yes" && this.#choice.on && Notification.permission === "granted";
  }

  /** Call it straight from a tap, or the browser will not ask. */
  async turnOn(): Promise<void> {
    const permission = await Notification.requestPermission();
    this.support = findSupport();
    if (permission !== "granted") return;
    this.#choice.on = false;
    await subscribe();
    this.#choice.on = true;
  }

  async turnOff(): Promise<void> {
    await request({ type: "push.unsubscribe" });
    this.#choice.on = false;
    await (await currentSubscription())?.unsubscribe();
  }

  /** A browser may change its endpoint, and a login makes a new session, so each visit tells the server again. */
  async renew(): Promise<void> {
    if (this.isOn) await subscribe();
    else if (this.support === "yes") await (await currentSubscription())?.unsubscribe();
  }

  /** Opens the page of a notification that was tapped, until the returned function is called. */
  followTaps(): () => void {
    const open = ({ data }: MessageEvent) => data.open !== location.pathname && navigate(data.open);
    navigator.serviceWorker?.addEventListener("message", open);
    return () => navigator.serviceWorker?.removeEventListener("message", open);
  }
}

export const notifications = new Notifications();
