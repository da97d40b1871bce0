import type { Tournament } from "../generated/client.ts";
import type { Matches } from "../matches/matches.ts";
import { inTurn } from "../platform/batches.ts";
import type { Platform } from "../platform/platform.ts";
import type { Client } from "../platform/socket/client.ts";
import { callsTo } from "./calls.ts";
import { TournamentEdit } from "./edit.ts";
import { type Entry, ORIGIN } from "./stored.ts";

const TOPIC = "tournament:";
/** The calls to more people than this are long work, and let moves go first. */
const A_FEW = 32;

type Known = Pick<Tournament, "id" | "groupId">;

/** In a group each member has a topic of their own, so that whoever leaves it hears no more. */
const topicOf = ({ id, groupId }: Known, userId: string | null): string =>
  `${TOPIC}${id}${groupId ? `:${userId}` : ""}`;

/** Edits tournaments, and tells their players and watchers of each change. */
export class TournamentStore {
  readonly #platform: Platform;
  readonly #matches: Matches;

  constructor(platform: Platform, matches: Matches) {
    this.#platform = platform;
    this.#matches = matches;
  }

  /** Returns the edit as it was committed. A whole room presses at once, so edits take turns with moves. */
  async edit(id: string, work: (edit: TournamentEdit) => Promise<unknown>): Promise<TournamentEdit> {
    const { db, chores } = this.#platform;
    const edit = await inTurn(() =>
      db.$transaction(async (tx) => {
        const edit = await TournamentEdit.begin(tx, id);
        await work(edit);
        await edit.finish();
        return edit;
      }),
    );
    // As chores, since the edit stands whether or not they succeed.
    for (const matchId of edit.calledOff) await chores.run("call off a game", () => this.#matches.callOff(matchId));
    for (const { matchId, userId } of edit.resignations)
      await chores.run("resign for a leaver", () => this.#matches.withdraw(matchId, userId));
    if (edit.changed)
      await chores.run("tell of a tournament", () => this.#tell(edit.tournament, [...edit.concerned.values()]));
    return edit;
  }

  /** Calls off the games that no pairing waits for any longer, where a fault kept that from being done at once. */
  async callOffStrays(): Promise<void> {
    const { db, chores } = this.#platform;
    const where = { leaseId: { not: null }, endedAt: null, originKind: ORIGIN };
    const running = (await db.match.findMany({ where, select: { id: true } })).map(({ id }) => id);
    if (running.length === 0) return;
    const awaited = await db.tournamentPairing.findMany({
      where: { matchId: { in: running } },
      select: { matchId: true },
    });
    for (const id of running.filter((each) => !awaited.some(({ matchId }) => matchId === each)))
      await chores.run("call off a game", () => this.#matches.callOff(id));
  }

  /** For a change that was made in a match's transaction. */
  async announce(id: string, entryIds: string[]): Promise<void> {
    const include = { entries: { where: { id: { in: entryIds } } } };
    const tournament = await this.#platform.db.tournament.findUnique({ where: { id }, include });
    if (tournament) await this.#tell(tournament, tournament.entries);
  }

  async watch(client: Client, tournament: Known | null): Promise<void> {
    const { hub } = this.#platform;
    const wanted = tournament && topicOf(tournament, client.userId);
    for (const topic of client.topics) if (topic.startsWith(TOPIC) && topic !== wanted) hub.unfollow(client, topic);
    if (wanted) await hub.follow(client, wanted);
  }

  async #tell(tournament: Tournament, concerned: Pick<Entry, "id" | "userId">[]): Promise<void> {
    const { db, sql, hub, presence } = this.#platform;
    const { id, groupId, version } = tournament;
    const members = groupId ? await db.groupMember.findMany({ where: { groupId }, select: { userId: true } }) : null;
    const insiders = members?.map(({ userId }) => userId);
    for (const userId of insiders?.filter((each) => presence.isOnline(each)) ?? [null])
      hub.push(topicOf(tournament, userId), { type: "tournament.changed", tournament: id });

    const read = (): ReturnType<typeof callsTo> => callsTo(sql, tournament, concerned);
    const calls = await (concerned.length > A_FEW ? inTurn(read) : read());
    for (const { id: entryId, userId } of concerned) {
      const call = (userId && (insiders?.includes(userId) ?? true) && calls.get(entryId)) || null;
      if (userId) hub.toUser(userId, { type: "tournament.call", tournament: id, version, call });
    }
  }
}
