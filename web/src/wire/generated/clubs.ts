// Written by scripts/generate_types.py from hangjack_events.requests.clubs. Do not edit.

export interface Topic {
  requests: {
    "club.create": {
      request: CreateClub;
      answer: ClubLink;
    };
    "club.join": {
      request: JoinClub;
      answer: ClubJoined;
    };
    "club.mine": {
      request: ListMyClubs;
      answer: MyClubs;
    };
    "club.get": {
      request: GetClub;
      answer: ClubFound;
    };
    "club.roster": {
      request: GetRoster;
      answer: Roster;
    };
    "club.leave": {
      request: LeaveClub;
      answer: Answer;
    };
    "club.configure": {
      request: ConfigureClub;
      answer: Answer;
    };
    "club.replace_link": {
      request: ReplaceClubLink;
      answer: ClubLink;
    };
    "club.answer": {
      request: AnswerJoinRequest;
      answer: Answer;
    };
    "club.remove": {
      request: RemoveMember;
      answer: Answer;
    };
    "club.lift_bar": {
      request: LiftBar;
      answer: Answer;
    };
    "club.set_role": {
      request: SetClubRole;
      answer: Answer;
    };
    "club.announce": {
      request: PostAnnouncement;
      answer: Answer;
    };
    "club.retract": {
      request: RetractAnnouncement;
      answer: Answer;
    };
    "club.close": {
      request: CloseClub;
      answer: Answer;
    };
  };
  endpoints: {
    "GET /api/v1/clubs/preview": {
      request: PreviewClub;
      answer: ClubPreview;
    };
  };
  frames: {
    "club.changed": ClubChanged;
  };
}
/**
 * Make a club, as its organiser. A guest is refused with `not_registered`.
 */
export interface CreateClub {
  type: "club.create";
  name: string;
  emblem?:
    | "spade"
    | "heart"
    | "diamond"
    | "club"
    | "jack"
    | "crown"
    | "star"
    | "bullseye"
    | "anchor"
    | "palm"
    | "sun"
    | "bolt";
  colour?: "red" | "orange" | "gold" | "green" | "teal" | "blue" | "purple" | "black";
  needs_approval?: boolean;
}
export interface ClubLink {
  club: string;
  /**
   * The link to join is `/clubs/join/` and this.
   */
  invitation: string;
}
/**
 * Join by a club's link, or ask to if it needs approval. Someone removed gets `not_admitted`.
 */
export interface JoinClub {
  type: "club.join";
  /**
   * The end of `/clubs/join/...`.
   */
  invitation: string;
}
export interface ClubJoined {
  club: string;
  /**
   * True until an organiser approves.
   */
  waiting: boolean;
}
/**
 * The clubs that the sender belongs to or has asked to join, by name.
 */
export interface ListMyClubs {
  type: "club.mine";
}
export interface MyClubs {
  clubs: MyClub[];
}
export interface MyClub {
  club: ClubCard;
  /**
   * Null while the sender waits for approval.
   */
  role: ("member" | "organiser") | null;
  members: number;
  /**
   * For an organiser, how many people wait for approval.
   */
  requests: number;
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
 * A club, as far as the sender may see it.
 */
export interface GetClub {
  type: "club.get";
  club: string;
}
export interface ClubFound {
  club: ClubCard;
  /**
   * Null for anyone who is not a member.
   */
  role: ("member" | "organiser") | null;
  /**
   * The sender waits for approval.
   */
  waiting: boolean;
  closed: boolean;
  /**
   * For members, newest first.
   */
  announcements: ClubAnnouncement[];
  /**
   * For organisers.
   */
  invitation: string | null;
  /**
   * For organisers.
   */
  needs_approval: boolean | null;
}
export interface ClubAnnouncement {
  number: number;
  author: string;
  text: string;
  at: string;
}
/**
 * A member asks who else belongs, and who is online.
 */
export interface GetRoster {
  type: "club.roster";
  club: string;
}
export interface Roster {
  /**
   * Organisers first, and the longest-serving first.
   */
  members: RosterEntry[];
  /**
   * For organisers, those who ask to join.
   */
  waiting: string[];
  /**
   * For organisers, the last 500 people who were removed.
   */
  barred: string[];
}
export interface RosterEntry {
  user: string;
  role: "member" | "organiser";
  online: boolean;
}
/**
 * Leave the club and its events, or stop asking to join. Its only organiser gets `last_organiser`.
 */
export interface LeaveClub {
  type: "club.leave";
  club: string;
}
/**
 * An answer's fields join `type` and `id` in an `ok` frame. This base class is the empty answer.
 */
export interface Answer {}
/**
 * An organiser changes the fields that are given.
 */
export interface ConfigureClub {
  type: "club.configure";
  club: string;
  name?: string | null;
  emblem?:
    | (
        | "spade"
        | "heart"
        | "diamond"
        | "club"
        | "jack"
        | "crown"
        | "star"
        | "bullseye"
        | "anchor"
        | "palm"
        | "sun"
        | "bolt"
      )
    | null;
  colour?: ("red" | "orange" | "gold" | "green" | "teal" | "blue" | "purple" | "black") | null;
  needs_approval?: boolean | null;
}
/**
 * An organiser makes a new link, and the old one stops working.
 */
export interface ReplaceClubLink {
  type: "club.replace_link";
  club: string;
}
/**
 * An organiser approves or declines someone who asks to join.
 */
export interface AnswerJoinRequest {
  type: "club.answer";
  club: string;
  user: string;
  approve: boolean;
}
/**
 * An organiser removes a member, or someone who asks to join. No link lets that account back in.
 */
export interface RemoveMember {
  type: "club.remove";
  club: string;
  user: string;
  /**
   * Keeps them from returning as a new guest.
   */
  replace_link?: boolean;
}
/**
 * An organiser lets someone who was removed use the link again.
 */
export interface LiftBar {
  type: "club.lift_bar";
  club: string;
  user: string;
}
/**
 * An organiser appoints another, steps down, or stands down one who was appointed after them.
 */
export interface SetClubRole {
  type: "club.set_role";
  club: string;
  user: string;
  role: "member" | "organiser";
}
/**
 * An organiser tells the members something. The newest 20 announcements are kept.
 */
export interface PostAnnouncement {
  type: "club.announce";
  club: string;
  text: string;
}
/**
 * An organiser deletes an announcement.
 */
export interface RetractAnnouncement {
  type: "club.retract";
  club: string;
  number: number;
}
/**
 * The longest-serving organiser closes the club for good, which cancels its events.
 */
export interface CloseClub {
  type: "club.close";
  club: string;
}
/**
 * What a club's link shows before joining.
 */
export interface PreviewClub {
  /**
   * The end of `/clubs/join/...`.
   */
  invitation: string;
}
export interface ClubPreview {
  club: ClubCard;
  members: number;
  /**
   * The caller is a member, or waits for approval.
   */
  has_joined: boolean;
}
/**
 * Fetch the club again. Only organisers and the person concerned hear of a change to the roster.
 */
export interface ClubChanged {
  type: "club.changed";
  club: string;
}

declare module "../contracts" {
  interface Topics {
    clubs: Topic;
  }
}
