import type { Access, Account } from "@taoyuan/protocol";

/** Decides who gets in, for HTTP and the socket alike. */
export interface Gate {
  authenticate(token: string): Promise<Account>;
  admitsVisitors(): boolean;
}

export function needsLogin(gate: Gate, access: Access): boolean {
  return access === "visitor" ? !gate.admitsVisitors() : access !== "anyone";
}
