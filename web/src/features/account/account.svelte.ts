import type { Account } from "@/wire/generated/accounts";
import { call } from "@/wire/http";

/** A new recovery code, kept here because logging in draws the page afresh. */
export const recovery = $state({ code: "" });

export function fetchAccount(): Promise<Account> {
  return call("GET /api/v1/account", {});
}

export function isRegistered({ username, facebook_linked }: Account): boolean {
  return username !== null || facebook_linked;
}
