import { tick } from "svelte";
import type { Route } from "@/features/contract";

export const address = $state({ path: location.pathname, query: location.search });

export function navigate(href: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", href);
  readAddress();
  scrollTo(0, 0);
  // The link that had the focus is gone, so a keyboard or screen reader starts from the new page.
  void tick().then(() => document.querySelector("main")?.focus({ preventScroll: true }));
}

export function readAddress(): void {
  address.path = location.pathname;
  address.query = location.search;
}

/** Follows a plain click on a link to one of the client's own pages without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlain = !(event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  if (link.origin !== location.origin || link.pathname.startsWith("/api/") || link.hash) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}

export function matchRoute(
  routes: Route[],
  path: string,
): { route: Route; params: Record<string, string> } | null {
  for (const route of routes) {
    const pattern = route.path.replace(/\/$/, "").replace(/:(\w+)/g, "(?<$1>[^/]+)");
    const match = path.match(`^${pattern}/?$`);
    if (!match) continue;
    try {
      const params = Object.entries(match.groups ?? {}).map(([key, text]) => [key, decodeURIComponent(text)]);
      return { route, params: Object.fromEntries(params) };
    } catch {
      return null;
    }
  }
  return null;
}
