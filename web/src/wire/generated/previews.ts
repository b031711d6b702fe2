// Written by scripts/generate_types.py from hangjack_events.requests.previews. Do not edit.

export interface Topic {
  requests: {};
  endpoints: {};
  frames: {};
}

declare module "../contracts" {
  interface Topics {
    previews: Topic;
  }
}
