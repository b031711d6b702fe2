// Written by scripts/generate_types.py from hangjack_events.requests.notifications. Do not edit.

export interface Topic {
  requests: {
    "page.visibility": {
      request: SetVisibility;
      answer: Answer;
    };
    "push.key": {
      request: GetPushKey;
      answer: PushKey;
    };
    "push.subscribe": {
      request: SubscribeToPush;
      answer: Answer;
    };
    "push.unsubscribe": {
      request: UnsubscribeFromPush;
      answer: Answer;
    };
  };
  endpoints: {};
  frames: {};
}
/**
 * Say that this connection's page is out of sight, or back. A new connection counts as in sight.
 *
 * A user with no connection in sight keeps their ticket but is not paired, and is sent notifications.
 */
export interface SetVisibility {
  type: "page.visibility";
  hidden: boolean;
}
/**
 * An answer's fields join `type` and `id` in an `ok` frame. This base class is the empty answer.
 */
export interface Answer {}
/**
 * The public key that this server's notifications are signed with.
 */
export interface GetPushKey {
  type: "push.key";
}
export interface PushKey {
  /**
   * The `applicationServerKey`, in base64url.
   */
  key: string;
}
/**
 * Send notifications to this browser until this session ends. A user keeps their 10 newest browsers.
 *
 * It replaces the session's earlier subscription. It is refused with `unknown_push_service` unless the
 * endpoint is Google's, Mozilla's, Apple's or Microsoft's.
 */
export interface SubscribeToPush {
  type: "push.subscribe";
  endpoint: string;
  /**
   * The browser's key, in base64url.
   */
  p256dh: string;
  /**
   * Its secret, in base64url.
   */
  auth: string;
  /**
   * The page's. Push services get it as the sender, unless `HANGJACK_PUBLIC_URL` is set.
   */
  host?: string;
}
/**
 * Send no more notifications to this session's browser.
 */
export interface UnsubscribeFromPush {
  type: "push.unsubscribe";
}

declare module "../contracts" {
  interface Topics {
    notifications: Topic;
  }
}
