import { createStore } from "../ui/index.ts";
import { connection, session } from "./session.ts";

/** The dialog that stands between a player and what they clicked. */
export const gate = createStore<{ needs: "login" | "password"; finish(passed: boolean): void } | null>(null);

/** A code that the page on show came with. The login dialog offers it as the invitation. */
export const heldInvitation = createStore("");

async function pass(needs: "login" | "password"): Promise<boolean> {
  if (!session.get().hall) await connection.ready().catch(() => {});
  const { account } = session.get();
  if (account && (needs === "login" || !account.guest)) return true;
  gate.get()?.finish(false);
  return new Promise((resolve) => {
    const finish = (passed: boolean): void => {
      if (gate.get()?.finish === finish) gate.set(null);
      resolve(passed);
    };
    gate.set({ needs, finish });
  });
}

/** Opens the login dialog if need be. False if the player closed it: `if (await requireLogin()) …` */
export function requireLogin(): Promise<boolean> {
  return pass("login");
}

/** Like `requireLogin`, but a name alone won't do: a guest is asked to set a password. */
export function requirePassword(): Promise<boolean> {
  return pass("password");
}
