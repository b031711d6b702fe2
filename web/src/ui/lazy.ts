import type { Component } from "svelte";

export type NoProps = Record<never, never>;

/** A component in a chunk of its own: `() => import("./Thing.svelte")`. */
export type Lazy<Props extends object = NoProps> = () => Promise<{
  default: Component<Props> | Component<Record<string, never>>;
}>;
