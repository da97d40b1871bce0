import type { Random } from "@taoyuan/game";
import { introduce } from "../launch/entrants.ts";
import type { FindGame } from "../matches/hosted-game.ts";
import { NEWCOMER } from "../standings/glicko2.ts";
import type { TournamentEdit } from "./edit.ts";
import { goneEntries, seedEntries } from "./statements.ts";

/** Withdraws those who can no longer play, whatever took them away. */
export async function dropTheGone(edit: TournamentEdit): Promise<void> {
  const gone = await goneEntries(edit.tx, { id: edit.tournament.id });
  await edit.putOut(edit.playersOf({ players: gone.map(({ id }) => id) }), "withdrawn");
}

/** Seeds the field, by rating where the game has one and otherwise by lot. Returns false if it is too small. */
export async function start(edit: TournamentEdit, findGame: FindGame, random: Random): Promise<boolean> {
  const { tx, tournament, rules } = edit;
  await dropTheGone(edit);
  const entered = edit.entries.filter(({ out }) => !out);
  const field = entered.filter(({ checkedIn }) => checkedIn || tournament.checkIn === "off");
  if (field.length < rules.seats.min) return false;
  await edit.dropEntries(entered.filter((entry) => !field.includes(entry)));

  const { ratable, ladder } = findGame(tournament.game).game.terms(tournament.options as object);
  const people = field.flatMap(({ userId }) => (ratable && userId ? { userId } : []));
  const ratings = new Map((await introduce(tx, people, ladder)).players.map(({ id, rating }) => [id, rating]));
  const ratingOf = (userId: string | null): number => ratings.get(userId) ?? NEWCOMER.rating;
  const seeded = random.shuffled(field).sort((a, b) => ratingOf(b.userId) - ratingOf(a.userId));
  await seedEntries(tx, { ids: seeded.map(({ id }) => id) });
  for (const [place, entry] of seeded.entries()) entry.seed = place + 1;
  await edit.update({ state: "running" });
  return true;
}
