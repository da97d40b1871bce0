import { Refusal, type TournamentDeed, tournamentLimits } from "@taoyuan/protocol";
import { type Rules, verdictOf } from "@taoyuan/tournaments";
import type { Tournament, TournamentExit } from "../generated/client.ts";
import type { Tx } from "../platform/database/database.ts";
import { newId } from "../platform/ids.ts";
import { lockTournament, readEntries, readOpenPairings } from "./statements.ts";
import { type Entry, rulesOf, type StoredPairing, savePairing } from "./stored.ts";

type EntryChanges = Partial<Pick<Entry, "checkedIn" | "ready" | "out" | "trophy">>;
type Changes = Partial<Omit<Tournament, "options" | "rules">>;

/** These can't be repeated at will, and no limit may leave a tournament stuck without them. */
const ALWAYS_ALLOWED: TournamentDeed["kind"][] = ["postponed", "started", "resumed", "ended"];

/** One transaction's changes to a tournament, under its lock. It keeps its own copy current, and notes whom to tell. */
export class TournamentEdit {
  readonly tx: Tx;
  readonly tournament: Tournament;
  readonly rules: Rules;
  entries: Entry[];
  /** The pairings that have no verdict. */
  open: StoredPairing[];
  changed = false;
  /** The entries whose call may have changed. */
  readonly concerned = new Map<string, Entry>();
  /** What is to be done to running games once this has committed. */
  readonly resignations: { matchId: string; userId: string }[] = [];
  readonly calledOff: string[] = [];

  private constructor(tx: Tx, tournament: Tournament, entries: Entry[], open: StoredPairing[]) {
    this.tx = tx;
    this.tournament = tournament;
    this.rules = rulesOf(tournament);
    this.entries = entries;
    this.open = open;
  }

  static async begin(tx: Tx, id: string): Promise<TournamentEdit> {
    await lockTournament(tx, { id });
    const tournament = await tx.tournament.findUnique({ where: { id } });
    if (!tournament) throw new Refusal("not_found");
    const entries = await readEntries(tx, { tournamentId: id, ids: null });
    return new TournamentEdit(tx, tournament, entries, await readOpenPairings(tx, { tournamentId: id }));
  }

  get out(): Set<string> {
    return new Set(this.entries.flatMap(({ id, out }) => (out ? id : [])));
  }

  /** Whether a round is to be paired or a game started. */
  get isDue(): boolean {
    const { state, paused } = this.tournament;
    const awaited = new Set(this.entries.flatMap(({ id, out, ready }) => (out || ready ? [] : id)));
    const canStart = ({ matchId, players }: StoredPairing): boolean =>
      !matchId && !players.some((id) => awaited.has(id));
    return state === "running" && !paused && (!this.open.length || this.open.some(canStart));
  }

  /** The pairings whose wait has ended. */
  get overdue(): StoredPairing[] {
    return this.open.filter(({ dueAt }) => dueAt && dueAt.getTime() <= Date.now());
  }

  entryOf(userId: string): Entry | undefined {
    return this.entries.find((entry) => entry.userId === userId);
  }

  playersOf({ players }: Pick<StoredPairing, "players">): Entry[] {
    return players.flatMap((player) => this.entries.find(({ id }) => id === player) ?? []);
  }

  openPairingOf({ id }: Entry): StoredPairing | undefined {
    return this.open.find(({ players }) => players.includes(id));
  }

  runningGameOf(userId: string): string | null {
    const entry = this.entryOf(userId);
    return (entry && this.openPairingOf(entry)?.matchId) ?? null;
  }

  touch(entries: Entry[]): void {
    this.changed = true;
    for (const entry of entries) this.concerned.set(entry.id, entry);
  }

  /** It may change everyone's call. */
  async update(data: Changes): Promise<void> {
    await this.tx.tournament.updateMany({ where: { id: this.tournament.id }, data });
    Object.assign(this.tournament, data);
    this.touch(this.entries);
  }

  /** Returns its id. */
  async addEntry(userId: string, seed: number | null): Promise<string> {
    const [id, tournamentId] = [newId(), this.tournament.id];
    await this.tx.tournamentEntry.createMany({ data: { id, tournamentId, userId, seed } });
    const added = await readEntries(this.tx, { tournamentId, ids: [id] });
    this.entries.push(...added);
    this.touch(added);
    return id;
  }

  async updateEntries(entries: Entry[], data: EntryChanges): Promise<void> {
    if (!entries.length) return;
    await this.tx.tournamentEntry.updateMany({ where: { id: { in: entries.map(({ id }) => id) } }, data });
    for (const entry of entries) {
      Object.assign(entry, data);
      this.touch(this.playersOf(this.openPairingOf(entry) ?? { players: [entry.id] }));
    }
  }

  /** Only before the start: after it, pairings name them. */
  async dropEntries(entries: Entry[]): Promise<void> {
    if (!entries.length) return;
    await this.tx.tournamentEntry.deleteMany({ where: { id: { in: entries.map(({ id }) => id) } } });
    this.entries = this.entries.filter((entry) => !entries.includes(entry));
    this.touch(entries);
  }

  /** They forfeit a game that is still to start. One that runs goes on, or putting an opponent out would win it. */
  async putOut(entries: Entry[], out: TournamentExit): Promise<void> {
    if (this.tournament.state === "open" && out !== "removed") return this.dropEntries(entries);
    await this.updateEntries(entries, { out, ready: false });
    for (const entry of entries) {
      const pairing = this.openPairingOf(entry);
      const verdict = pairing && !pairing.matchId && verdictOf(this.rules, pairing, this.out);
      if (verdict) await this.rewrite({ ...pairing, verdict });
    }
  }

  /** A running game is called off, and whoever was ready is asked again. */
  async rewrite(pairing: StoredPairing): Promise<void> {
    const { matchId, games } = pairing;
    if (matchId) this.calledOff.push(matchId);
    const all = matchId ? [...games, { match: matchId, winners: [], void: true }] : games;
    const saved = await savePairing(this.tx, { ...pairing, games: all }, this.tournament.waitMinutes);
    this.open = [...this.open.filter(({ id }) => id !== pairing.id), ...(saved.verdict ? [] : [saved])];
    const players = this.playersOf(pairing);
    await this.updateEntries(
      players.filter(({ ready }) => ready),
      { ready: false },
    );
    this.touch(players);
  }

  /** Sets when the wait of every game that is still to start ends, or of those whose wait ends `before`. */
  async setWaits(dueAt: Date, before?: Date): Promise<void> {
    const due = this.open.filter((pairing) => pairing.dueAt && (!before || pairing.dueAt < before));
    if (!due.length) return;
    await this.tx.tournamentPairing.updateMany({ where: { id: { in: due.map(({ id }) => id) } }, data: { dueAt } });
    for (const pairing of due) this.touch(this.playersOf(Object.assign(pairing, { dueAt })));
  }

  async log(
    kind: TournamentDeed["kind"],
    byId: string | null,
    { round, players = [], winners = [] }: { round?: number; players?: string[]; winners?: string[] } = {},
  ): Promise<void> {
    const { id: tournamentId } = this.tournament;
    const done = await this.tx.tournamentDeed.count({ where: { tournamentId } });
    if (done >= tournamentLimits.deeds && !ALWAYS_ALLOWED.includes(kind)) throw new Refusal("limit_reached");
    await this.tx.tournamentDeed.createMany({ data: { tournamentId, kind, byId, round, players, winners } });
    this.changed = true;
  }

  async finish(): Promise<void> {
    if (!this.changed) return;
    const version = ++this.tournament.version;
    await this.tx.tournament.updateMany({ where: { id: this.tournament.id }, data: { version } });
  }
}
