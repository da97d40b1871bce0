import { Api, Connection, type ConnectionState } from "@taoyuan/client";
import type { Account, HallInfo, Me, Refusal, RunningMatch, Table } from "@taoyuan/protocol";
import { createSavedStore, createStore, formatTime, toast, useStore } from "../ui/index.ts";
import { strings } from "./strings.ts";

export interface Session {
  state: ConnectionState;
  /** Null until the hall first answers; until then, nobody knows who is logged in. */
  hall: HallInfo | null;
  account: Account | null;
  /** The account with its rating and purse, which arrive a moment later. */
  me: Me | null;
  /** The table where the player sits. */
  table: string | null;
  running: RunningMatch[];
  /** The device keeps its token meanwhile: a guest has no other way back in. */
  banned: boolean;
}

const RENEW_AFTER_MS = 24 * 60 * 60 * 1000;
/** Changing the password ends the old sockets before the new token reaches this tab. */
const NEW_TOKEN_GRACE_MS = 1500;

const token = createSavedStore<string | null>("token", null);
const renewedAt = createSavedStore("renewedAt", 0);
/** Tokens that the hall has yet to be told to end. */
const loggedOut = createSavedStore<string[]>("loggedOut", []);
const nobody = { account: null, me: null, table: null, running: [], banned: false };

export const session = createStore<Session>({ state: "connecting", hall: null, ...nobody });
export const api = new Api(location.origin, token.get());
export const connection = new Connection({ url: location.origin, token: token.get() });

/** The server's time, against which deadlines are set. */
export const serverNow = (): number => connection.now();

/** Counts the accounts that have left this page, so that what was loaded for one is never shown to the next. */
export const departures = createStore(0);

function update(changes: Partial<Session>): void {
  const { account } = session.get();
  session.set({ ...session.get(), ...changes });
  if (account && account.id !== session.get().account?.id) departures.set(departures.get() + 1);
}

export function useSession(): Session {
  return useStore(session);
}

/** The logged-in player, with rating and purse. For only the id and name, `useSession().account` comes sooner. */
export function useMe(): Me | null {
  return useSession().me;
}

/** Call after anything that changes the purse or the card back. The end of a match does so by itself. */
export async function refreshMe(): Promise<void> {
  const me = await api.call("GET /me").catch(() => null);
  if (!me || me.id !== session.get().account?.id) return;
  update({ me, account: { id: me.id, name: me.name, guest: me.guest, admin: me.admin } });
}

/** Adopts a token from a login or a change of password, in every tab, and waits until the socket has it. */
export async function logIn(newToken: string): Promise<void> {
  renewedAt.set(Date.now());
  token.set(newToken);
  await connection.ready();
}

/** For a token that has ended already. */
export function forgetLogin(): void {
  token.set(null);
}

/** Takes effect on this device at once, and in the hall as soon as it can be reached. */
export function logOut(): void {
  const ending = token.get();
  if (ending) loggedOut.set([...loggedOut.get(), ending]);
  forgetLogin();
  void reportLogouts();
}

async function reportLogouts(): Promise<void> {
  for (const ending of loggedOut.get()) {
    const isOver = await new Api(location.origin, ending).call("POST /auth/logout").then(
      () => true,
      ({ code }: Refusal) => code === "unauthorized" || code === "banned",
    );
    if (isOver) loggedOut.set(loggedOut.get().filter((each) => each !== ending));
  }
}

/** The newest copy heard of each table. News for a crowd of watchers may arrive after newer news for the player. */
const tableVersions = new Map<string, number>();

/** Notes whether the player sits at a table that the hall has just described. */
export function noteTable(table: Table): void {
  if (table.version < (tableVersions.get(table.id) ?? 0)) return;
  tableVersions.set(table.id, table.version);
  const { account, table: current } = session.get();
  if (account && table.seats.some((sitter) => sitter?.user?.id === account.id)) update({ table: table.id });
  else if (current === table.id) update({ table: null });
}

async function renewToken(): Promise<void> {
  const old = token.get();
  if (Date.now() - renewedAt.get() < RENEW_AFTER_MS) return;
  const reply = await api.call("POST /me/token").catch(() => null);
  if (!reply || token.get() !== old) return;
  renewedAt.set(Date.now());
  api.token = reply.token; // set first, so that this tab keeps its socket
  token.set(reply.token);
}

async function signedOut(socketsToken: string | null): Promise<void> {
  const why = await api.call("GET /me").then(
    () => null,
    ({ code }: Refusal) => code,
  );
  if (connection.state !== "signed_out") return;
  // The token may have been renewed since this socket said hello, or the ban lifted.
  if (token.get() !== socketsToken || (why !== "unauthorized" && why !== "banned")) return connect();
  if (why === "banned") return update({ ...nobody, banned: true });
  forgetLogin();
  toast(strings.signedOut, { seconds: 8 });
}

let connectedWith = token.get();

export function connect(): void {
  connectedWith = token.get();
  api.token = connectedWith;
  if (!connectedWith) update(nobody);
  connection.connect(connectedWith);
}

token.subscribe(() => token.get() !== api.token && connect());

connection.onState((state) => {
  const { greeting } = connection;
  if (state === "signed_out") setTimeout(signedOut, session.get().account ? NEW_TOKEN_GRACE_MS : 0, connectedWith);
  if (state !== "online" || !greeting) return update({ state });
  const { hall, user: account, table, running } = greeting;
  const { me } = session.get();
  update({ state, hall, account, table, running, banned: false, me: me?.id === account?.id ? me : null });
  if (account) void refreshMe().then(renewToken);
  void reportLogouts();
});

connection.on("account.changed", async () => {
  const before = session.get().me;
  await refreshMe();
  const { me } = session.get();
  if (!me || me.id !== before?.id) return;
  if (me.name !== before.name) toast(strings.renamed(me.name), { seconds: 20 });
  if (me.mutedUntil === before.mutedUntil) return;
  if (me.mutedUntil) toast(strings.muted(formatTime(me.mutedUntil)), { seconds: 10 });
  else if ((before.mutedUntil ?? 0) > serverNow()) toast(strings.unmuted);
});
connection.on("hall.status", ({ status }) => {
  const { hall } = session.get();
  if (hall) update({ hall: { ...hall, ...status } });
});
connection.on("table.update", ({ table }) => noteTable(table));
connection.on("table.closed", ({ table }) => table === session.get().table && update({ table: null }));
connection.on("match.started", ({ match: id, game, table }) => {
  const { running, table: seatedAt } = session.get();
  update({ running: [...running.filter((each) => each.id !== id), { id, game, table }], table: table ?? seatedAt });
});
connection.on("match.update", ({ match, result }) => {
  const { running } = session.get();
  if (!result || !running.some(({ id }) => id === match)) return;
  update({ running: running.filter(({ id }) => id !== match) });
  void refreshMe();
});

addEventListener("online", () => connection.check());
document.addEventListener("visibilitychange", () => document.hidden || connection.check());
