import { expect, test } from "vitest";
import { missingPlayers, seatAtStart } from "@/rooms/waiting/seats";
import { COMPUTER, details, person } from "../samples";

test.each([
  [[4], 2, 3],
  [[2, 3, 4], 0, 1],
])("with seat counts %j, two players lack %i and the last seat becomes seat %i", (seat_counts, missing, seat) => {
  const room = details({ seat_counts, seats: [person("asha"), null, null, COMPUTER] });
  expect([missingPlayers(room), seatAtStart(room, 3)]).toEqual([missing, seat]);
});
