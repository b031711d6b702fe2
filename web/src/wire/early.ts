/** The page runs this small module ahead of the app, so that the session is known, and its socket open, by the time the app has arrived. */

import { dial } from "./dial";
import { call } from "./http";

/** An app that never starts must not keep its player online. */
const UNUSED_SOCKET_MS = 10_000;

interface EarlySocket {
  socket: WebSocket;
  /** A compressed frame refers to the one before, so none may be missed. */
  heard: MessageEvent[];
}

const ask = () => call("GET /api/v1/auth/me", {});

/** The session takes this over once it runs. */
export const otherTabs = new BroadcastChannel("hangjack.session");
let first: ReturnType<typeof ask> | null = ask();
let isHere = false;
// Whoever takes the answer hears of a failure.
first.then(() => (isHere = true)).catch(() => {});
otherTabs.onmessage = () => (first = null);

// Dialling now saves about 0.1 s of a page's load on the benchmark's slow phone.
// The gateway says whether the page came with a cookie. Without one, the socket would be refused.
let early = document.querySelector("meta[name=has-cookie]") ? dialEarly() : null;

function dialEarly(): EarlySocket {
  const [socket, heard] = [dial(), [] as MessageEvent[]];
  socket.onmessage = (event) => heard.push(event);
  // It may have gone out with an older cookie than the question did. If it is in use, it is dialled again.
  otherTabs.addEventListener("message", () => socket.close(), { once: true });
  setTimeout(() => takeEarlySocket()?.socket.close(), UNUSED_SOCKET_MS);
  return { socket, heard };
}

/** Gives the socket that was dialled with the page, once, unless it has closed. */
export function takeEarlySocket(): EarlySocket | null {
  const taken = early;
  early = null;
  return taken && taken.socket.readyState <= WebSocket.OPEN ? taken : null;
}

export const hasEarlyAnswer = (): boolean => isHere && first !== null;

/** Asks whose cookie this is. */
export function whoAmI(): ReturnType<typeof ask> {
  const answer = first ?? ask();
  first = null;
  return answer;
}
