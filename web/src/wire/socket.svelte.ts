import { dial } from "./dial";
import { takeEarlySocket } from "./early";
import { inflater } from "./inflater";
import { backoffMs } from "./random";

/** The server sends a heartbeat every 5 s. */
const SILENCE_MS = 12_000;
/** A sleep often kills the socket without closing it, so on waking one missed heartbeat is enough. */
const SILENCE_ON_WAKING_MS = 6000;
const LONGEST_BACKOFF_MS = 5000;
/** A socket that closes sooner than this counts as a failed attempt. */
const STEADY_MS = 2000;
const SERVER_RESTARTING = 1012;
const SESSION_ENDED = 4001;

interface SocketEvents {
  opened: () => void;
  received: (text: string) => void;
  /** A browser does not say why a handshake failed, so the session may be the cause. */
  refused: () => void;
  sessionEnded: () => void;
}

/** A WebSocket that keeps itself connected between `start` and `stop`. */
export class ReconnectingSocket {
  status = $state<"idle" | "connecting" | "open">("idle");

  #events: SocketEvents;
  #socket: WebSocket | null = null;
  #timer: number | undefined;
  #failures = 0;
  #heardAt = 0;

  constructor(events: SocketEvents) {
    this.#events = events;
  }

  start(): void {
    this.#failures = 0;
    this.#connect();
  }

  stop(): void {
    takeEarlySocket()?.socket.close(); // The next start may be another user's.
    this.#drop();
    this.status = "idle";
  }

  /** Call this when the network or the page comes back. Timers do not run while a phone sleeps. */
  wake(): void {
    const isSilent = this.status === "open" && Date.now() - this.#heardAt > SILENCE_ON_WAKING_MS;
    if (isSilent || this.status === "connecting") this.start();
  }

  send(text: string): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(text);
    return true;
  }

  #connect(): void {
    this.#drop();
    this.status = "connecting";
    const { socket, heard } = takeEarlySocket() ?? { socket: dial(), heard: [] };
    const inflate = inflater();
    let openedAt: number | null = null;
    this.#socket = socket;
    this.#listenForSilence();
    socket.onopen = () => {
      openedAt = Date.now();
      this.status = "open";
      this.#listenForSilence();
      this.#events.opened();
    };
    socket.onmessage = ({ data }) => {
      this.#listenForSilence();
      if (openedAt !== null && Date.now() - openedAt > STEADY_MS) this.#failures = 0;
      this.#events.received(typeof data === "string" ? data : inflate(data));
    };
    socket.onclose = ({ code }) => {
      if (code === SESSION_ENDED) {
        this.stop();
        return this.#events.sessionEnded();
      }
      this.#retry(code === SERVER_RESTARTING && this.#failures === 0);
      if (openedAt === null) this.#events.refused();
    };
    if (socket.readyState === WebSocket.OPEN) socket.onopen(new Event("open"));
    for (const event of heard) socket.onmessage?.(event);
  }

  #listenForSilence(): void {
    this.#heardAt = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(this.#failures === 0), SILENCE_MS);
  }

  #retry(atOnce: boolean): void {
    this.#drop();
    this.status = "connecting";
    this.#timer = setTimeout(
      () => this.#connect(),
      atOnce ? 0 : backoffMs(this.#failures, LONGEST_BACKOFF_MS),
    );
    this.#failures += 1;
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
