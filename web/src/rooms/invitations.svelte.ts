import { lookUpNames, nameOf } from "@/people/names.svelte";
import type { Invitation } from "@/wire/generated/invitations";
import { poll, together } from "@/wire/refreshing";
import { on, onConnect, request } from "@/wire/server";

const REFRESH_MS = 5000;

/** The invitations that await the player's answer: to a room, to be partners, or to a rematch. */
class Invitations {
  open = $state.raw<Invitation[]>([]);

  /** Counts changes, so that an answer which a change has overtaken is dropped. */
  #turn = 0;

  /** Keeps the invitations current until the returned function is called. */
  follow(): () => void {
    return together(
      // No frame says that a room has filled or started.
      poll(this.refresh, REFRESH_MS, () => this.open.length > 0),
      onConnect(this.refresh),
      on("invitation.changed", this.refresh),
      () => this.#set([]),
    );
  }

  refresh = async (): Promise<void> => {
    const turn = ++this.#turn;
    const found = await request({ type: "invitation.list" }).catch(() => null);
    if (!found) return;
    await lookUpNames(found.invitations.map(({ sender }) => sender).filter((sender) => !nameOf(sender)));
    if (turn === this.#turn) this.open = found.invitations;
  };

  toRematchOf(room: string): Invitation | undefined {
    return this.open.find(({ rematch_of }) => rematch_of === room);
  }

  async decline(sender: string): Promise<void> {
    await request({ type: "invitation.decline", sender });
    this.#set(this.open.filter((invitation) => invitation.sender !== sender));
  }

  #set(open: Invitation[]): void {
    this.#turn++;
    this.open = open;
  }
}

export const invitations = new Invitations();
