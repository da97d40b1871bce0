import type { Challenge } from "@taoyuan/protocol";
import { connection, createGreetedStore, session } from "../session/index.ts";

export const receivedChallenges = createGreetedStore<Challenge[]>([], ({ challenges }) => challenges);

export function dropChallenge(table: string): void {
  receivedChallenges.hear((open) =>
    open.some((each) => each.table.id === table) ? open.filter((each) => each.table.id !== table) : open,
  );
}

/** Call it at the start: a challenge may come before the code that shows it has loaded. */
export function collectChallenges(): void {
  connection.on("friend.challenge", ({ from, table }) =>
    receivedChallenges.hear((open) => [...open.filter((each) => each.from.id !== from.id), { from, table }]),
  );
  connection.on("friend.withdrawn", ({ table }) => dropChallenge(table));
  session.subscribe(() => {
    const { table } = session.get();
    if (table) dropChallenge(table);
  });
}
