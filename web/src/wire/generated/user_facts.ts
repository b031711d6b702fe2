// Written by scripts/generate_types.py from hangjack_events.requests.user_facts. Do not edit.

export interface Topic {
  requests: {};
  endpoints: {};
  frames: {};
}

declare module "../contracts" {
  interface Topics {
    user_facts: Topic;
  }
}
