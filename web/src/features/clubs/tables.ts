import { counted } from "@/ui/words";
import type { RoomDetails } from "@/wire/generated/rooms";

interface Offer {
  action: "return" | "join" | "watch" | null;
  standing: string;
}

/** What a member can do at one of the club's tables. */
export function offerOf({ seats, expected, status, options }: RoomDetails, me: string | undefined): Offer {
  const isWaiting = status === "waiting";
  const free = isWaiting ? seats.filter((seat, index) => !seat && !expected[index]).length : 0;
  const standing = free ? `${counted(free, "seat")} free` : isWaiting ? "About to start" : "Playing";
  if (me && seats.some((seat) => seat?.user === me)) return { action: "return", standing };
  if (free || (me && isWaiting && expected.includes(me))) return { action: "join", standing };
  return { action: options.spectators === false ? null : "watch", standing };
}
