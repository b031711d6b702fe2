// Written by scripts/generate_types.py from hangjack_events.requests.tournaments. Do not edit.

export interface Topic {
  requests: {
    "tournament.list": {
      request: ListTournaments;
      answer: TournamentsFound;
    };
    "tournament.get": {
      request: GetTournament;
      answer: TournamentFound;
    };
    "tournament.mine": {
      request: ListMyTournaments;
      answer: PlacesFound;
    };
    "tournament.trophies": {
      request: ListTrophies;
      answer: TrophiesFound;
    };
    "tournament.quote": {
      request: QuoteTournament;
      answer: PrizeQuote;
    };
    "tournament.enter": {
      request: EnterTournament;
      answer: TournamentFound;
    };
    "tournament.withdraw": {
      request: WithdrawFromTournament;
      answer: TournamentFound;
    };
    "tournament.start": {
      request: StartTournament;
      answer: TournamentFound;
    };
    "tournament.check_in": {
      request: CheckIn;
      answer: TournamentFound;
    };
  };
  endpoints: {};
  frames: {
    "tournament.changed": TournamentChanged;
  };
}
/**
 * Up to 50 that are open, then up to 50 that are running and the last 5 to finish.
 */
export interface ListTournaments {
  type: "tournament.list";
}
export interface TournamentsFound {
  tournaments: TournamentSummary[];
}
export interface TournamentSummary {
  tournament: string;
  name: string;
  game: string;
  status: "open" | "running" | "finished" | "cancelled";
  /**
   * The most teams that it takes.
   */
  size: number;
  team_size: number;
  /**
   * For each person.
   */
  fee: number;
  /**
   * Before the start, what it will be if every place is taken.
   */
  pool: number;
  entrants: string[];
  /**
   * Whether computer teams take the free places, or there are byes.
   */
  computers: boolean;
  /**
   * Whether it has a set time, which entrants cannot bring forward.
   */
  scheduled: boolean;
  starts_in_ms: number | null;
  /**
   * Empty if the last team left in had no real match.
   */
  champions: Occupant[];
  /**
   * Each champion's share of `pool`, before any daily limit.
   */
  top_prize: number;
}
/**
 * A seat's occupant is a person or a computer player.
 */
export interface Occupant {
  user: string | null;
  bot: ("easy" | "normal" | "hard") | null;
}
/**
 * By its id, or by the room of one of its matches.
 */
export interface GetTournament {
  type: "tournament.get";
  tournament?: string | null;
  room?: string | null;
}
export interface TournamentFound {
  details: TournamentDetails;
}
export interface TournamentDetails {
  tournament: string;
  name: string;
  game: string;
  status: "open" | "running" | "finished" | "cancelled";
  /**
   * The most teams that it takes.
   */
  size: number;
  team_size: number;
  /**
   * For each person.
   */
  fee: number;
  /**
   * Before the start, what it will be if every place is taken.
   */
  pool: number;
  entrants: string[];
  /**
   * Whether computer teams take the free places, or there are byes.
   */
  computers: boolean;
  /**
   * Whether it has a set time, which entrants cannot bring forward.
   */
  scheduled: boolean;
  starts_in_ms: number | null;
  /**
   * Empty if the last team left in had no real match.
   */
  champions: Occupant[];
  /**
   * Each champion's share of `pool`, before any daily limit.
   */
  top_prize: number;
  version: number;
  /**
   * For each person: a champion, a runner-up, a semi-finalist...
   */
  prizes: number[];
  /**
   * The same, if the sender is the last to enter.
   */
  prizes_so_far: number[];
  max_replays: number;
  free_places: number;
  /**
   * The entrants who have asked to start now.
   */
  keen: string[];
  /**
   * Best seed first. Empty before the start.
   */
  teams: Occupant[][];
  /**
   * The final comes last.
   */
  rounds: BracketPairing[][];
  cancelled_because: string | null;
  you: TournamentPlace | null;
}
export interface BracketPairing {
  /**
   * Two indexes of `teams`; null for a bye or an open place.
   */
  teams: (number | null)[];
  winner: number | null;
  outcome: ("played" | "bye" | "forfeit" | "tie_break") | null;
  /**
   * Its matches in order. All but the last were replayed.
   */
  rooms: string[];
  live: boolean;
  /**
   * Those who are called and have not checked in.
   */
  awaited: string[];
}
/**
 * A place says where one person stands in a tournament.
 */
export interface TournamentPlace {
  tournament: string;
  version: number;
  name: string;
  /**
   * `unopposed`: the last one in, but with no real match, so no prize.
   */
  stage:
    | "entered"
    | "waiting"
    | "called"
    | "playing"
    | "out"
    | "champion"
    | "unopposed"
    | "withdrawn"
    | "cancelled";
  /**
   * For their chosen partner, while that place is free.
   */
  invitation: string | null;
  partner: string | null;
  call: CallToMatch | null;
  /**
   * Set once the prizes are paid.
   */
  prize: number | null;
  /**
   * Won already, and paid after the final, within any limit.
   */
  prize_due: number;
  /**
   * Their fee went back, as they got no real match.
   */
  fee_returned: boolean;
}
/**
 * A call tells an entrant of the match that is waiting for them, or that they are playing.
 */
export interface CallToMatch {
  /**
   * 0 in the final, 1 in a semi-final, and so on.
   */
  rounds_left: number;
  replays: number;
  checked_in: boolean;
  /**
   * Until those who have not checked in forfeit.
   */
  left_ms: number;
  /**
   * Set once everyone has checked in.
   */
  room: string | null;
  commitment: string | null;
}
/**
 * The sender's places in tournaments that are open or running.
 */
export interface ListMyTournaments {
  type: "tournament.mine";
}
export interface PlacesFound {
  places: TournamentPlace[];
}
/**
 * The tournaments that a player has won.
 */
export interface ListTrophies {
  type: "tournament.trophies";
  user: string;
}
export interface TrophiesFound {
  count: number;
  /**
   * The latest 50.
   */
  trophies: Trophy[];
}
export interface Trophy {
  tournament: string;
  name: string;
  game: string;
  at: string;
}
/**
 * What the sender could win by entering now.
 */
export interface QuoteTournament {
  type: "tournament.quote";
  tournament: string;
}
export interface PrizeQuote {
  /**
   * A champion's, with the field so far.
   */
  prize: number;
  /**
   * What the sender's daily limits would leave of it.
   */
  within_limits: number;
}
/**
 * Pays the sender's own fee. In a game for pairs the partner is drawn, unless one of these is set.
 *
 * Someone who has entered can send either to choose a partner, and pays nothing more.
 */
export interface EnterTournament {
  type: "tournament.enter";
  tournament: string;
  /**
   * Keep a place, and get an invitation to it.
   */
  invite_partner?: boolean;
  /**
   * Take the place that a partner kept.
   */
  invitation?: string | null;
}
/**
 * Before the start the fee is refunded. After it, the sender forfeits their matches and any prize.
 */
export interface WithdrawFromTournament {
  type: "tournament.withdraw";
  tournament: string;
  /**
   * Refuse, and stay in, if it has started.
   */
  only_for_refund?: boolean;
}
/**
 * Once every entrant has asked, computer teams take the free places.
 */
export interface StartTournament {
  type: "tournament.start";
  tournament: string;
}
/**
 * Answer the call to a match. Once the place's `call` has a `room`, send `room.entropy` within 2 s.
 */
export interface CheckIn {
  type: "tournament.check_in";
  tournament: string;
}
/**
 * Sent to each entrant on any change to their tournament. It can be lost, so poll as well.
 */
export interface TournamentChanged {
  type: "tournament.changed";
  place: TournamentPlace;
}

declare module "../contracts" {
  interface Topics {
    tournaments: Topic;
  }
}
