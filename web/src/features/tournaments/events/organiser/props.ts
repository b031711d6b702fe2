import type { FollowedEvent } from "../followedEvent.svelte";

/** Each of an organiser's tools is a dialog with these props. */
export interface ToolProps {
  followed: FollowedEvent;
  onclose: () => void;
}
