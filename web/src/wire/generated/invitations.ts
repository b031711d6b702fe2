// Written by scripts/generate_types.py from hangjack_events.requests.invitations. Do not edit.

export interface Topic {
  requests: {
    "invitation.send": {
      request: InviteToRoom;
      answer: Answer;
    };
    "invitation.list": {
      request: ListInvitations;
      answer: Invitations;
    };
    "invitation.busy_friends": {
      request: ListBusyFriends;
      answer: BusyFriends;
    };
    "invitation.decline": {
      request: DeclineInvitation;
      answer: Answer;
    };
  };
  endpoints: {};
  frames: {
    "invitation.changed": InvitationsChanged;
  };
}
/**
 * Anyone seated in a private room that has not started may invite someone who is online, or a friend
 * who has notifications on.
 *
 * It lasts 10 minutes, and replaces the sender's last to that person. It is refused with `cannot_invite`
 * for anyone else, or if either has blocked the other.
 */
export interface InviteToRoom {
  type: "invitation.send";
  room: string;
  user: string;
}
/**
 * An answer's fields join `type` and `id` in an `ok` frame. This base class is the empty answer.
 */
export interface Answer {}
/**
 * Those that await the sender's answer: the newest 10 of each kind.
 */
export interface ListInvitations {
  type: "invitation.list";
}
export interface Invitations {
  invitations: Invitation[];
}
/**
 * Accept one with `rematch_of` by `room.rematch`, any other with a `code` by `room.join`, and the rest
 * by `queue.join` with the sender as partner.
 */
export interface Invitation {
  sender: string;
  game: string;
  /**
   * The private room's.
   */
  code: string | null;
  lounge: string | null;
  stake: number;
  /**
   * The finished room, if this is its rematch.
   */
  rematch_of: string | null;
}
/**
 * The sender's friends who are playing a public match, or one with other people.
 */
export interface ListBusyFriends {
  type: "invitation.busy_friends";
}
export interface BusyFriends {
  in_match: string[];
}
/**
 * Turns down whatever this sender has asked, a rematch included.
 */
export interface DeclineInvitation {
  type: "invitation.decline";
  sender: string;
}
/**
 * The list is different now.
 */
export interface InvitationsChanged {
  type: "invitation.changed";
}

declare module "../contracts" {
  interface Topics {
    invitations: Topic;
  }
}
