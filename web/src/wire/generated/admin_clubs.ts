// Written by scripts/generate_types.py from hangjack_events.requests.admin_clubs. Do not edit.

export interface Topic {
  requests: {
    "admin.find_clubs": {
      request: FindClubs;
      answer: ClubOverviews;
    };
    "admin.rename_club": {
      request: RenameClub;
      answer: Answer;
    };
    "admin.close_club": {
      request: CloseClubByAdmin;
      answer: Answer;
    };
  };
  endpoints: {};
  frames: {};
}
/**
 * Search the clubs, closed ones too.
 */
export interface FindClubs {
  type: "admin.find_clubs";
  /**
   * Part of a name; or a club's id or link, or a member's id.
   */
  text?: string;
}
export interface ClubOverviews {
  /**
   * The newest 100.
   */
  clubs: ClubOverview[];
}
export interface ClubOverview {
  club: ClubCard;
  founded_at: string;
  closed: boolean;
  members: number;
  organisers: string[];
}
/**
 * This is all that anyone outside a club may learn of it.
 */
export interface ClubCard {
  club: string;
  name: string;
  /**
   * Its emblem and its colour, such as `spade-red`.
   */
  badge: string;
}
/**
 * Replace a club's name, even after it has closed.
 */
export interface RenameClub {
  type: "admin.rename_club";
  club: string;
  name: string;
  reason: string;
}
/**
 * An answer's fields join `type` and `id` in an `ok` frame. This base class is the empty answer.
 */
export interface Answer {}
/**
 * Close a club for good. Its events are cancelled and its announcements deleted.
 */
export interface CloseClubByAdmin {
  type: "admin.close_club";
  club: string;
  reason: string;
}

declare module "../contracts" {
  interface Topics {
    admin_clubs: Topic;
  }
}
