/** Whether to ask for a name before the page that a shared link has opened. */

import { address } from "@/app/router.svelte";
import { session } from "@/wire/session.svelte";

/** A club's invitation asks by itself. An event's board never does, as it may be on a TV with no keyboard. */
const SHARED_LINK = /^\/(join|room|replay|tournaments|clubs)\/[^/]+\/?$/;

class Arrival {
  #link = $state(SHARED_LINK.test(address.path) ? address.path : null);

  /** It holds before the session is known too, since the page would make a guest at once. */
  get needsName(): boolean {
    return address.path === this.#link && !session.user;
  }

  skip = () => {
    this.#link = null;
  };
}

export const arrival = new Arrival();
