/** What a tab keeps across a reload. Where storage is blocked, it keeps nothing. */

export function keptInTab(name: string): string {
  try {
    return sessionStorage.getItem(`hangjack.${name}`) ?? "";
  } catch {
    return "";
  }
}

export function keepInTab(name: string, text: string): void {
  try {
    sessionStorage.setItem(`hangjack.${name}`, text);
  } catch {
    // Storage is blocked, so the text is not kept.
  }
}

/** Drops everything that any feature has kept for another user. A visitor's things become the user's. */
export function setTabOwner(user: string): void {
  const owner = keptInTab("owner");
  if (owner && owner !== user) sessionStorage.clear();
  keepInTab("owner", user);
}
