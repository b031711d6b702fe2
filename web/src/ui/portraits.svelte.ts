/** A feature that knows users' pictures replaces `of`, which gives an image's address. */
export const portraits = $state<{ of: (user: string) => string | undefined }>({ of: () => undefined });
