import type { Push } from "@taoyuan/protocol";
import { connection, session } from "../session/index.ts";
import { createStore } from "../ui/index.ts";

export type Challenge = Push<"friend.challenge">;

export const receivedChallenges = createStore<Challenge[]>([]);

export function dropChallenge(table: string): void {
  receivedChallenges.set(receivedChallenges.get().filter((each) => each.table.id !== table));
}

/** Call it at the start: a challenge is sent only once, and may come before the code that shows it has loaded. */
export function collectChallenges(): void {
  connection.on("friend.challenge", (challenge) => {
    receivedChallenges.set([
      ...receivedChallenges.get().filter(({ from }) => from.id !== challenge.from.id),
      challenge,
    ]);
  });
  connection.on("friend.withdrawn", ({ table }) => dropChallenge(table));

  let owner: string | undefined;
  session.subscribe(() => {
    const { account, table } = session.get();
    if (owner && account?.id !== owner) receivedChallenges.set([]);
    owner = account?.id;
    if (table) dropChallenge(table);
  });
}
