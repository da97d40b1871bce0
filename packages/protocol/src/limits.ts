/** Sizes that the server enforces and clients can check first. Lengths of text count code points. */
export const limits = {
  name: { min: 2, max: 16 },
  password: { min: 8, max: 128 },
  chatText: 300,
  reportReason: 200,
  announcement: 300,
  blockedWords: 500,
  frameBytes: 16 * 1024,
  bodyBytes: 64 * 1024,
  tableName: 24,
  presets: 20,
  presetName: 24,
  /** Lessons and puzzles that an account can have solved. */
  solved: 200,
  /** For each account: reviews `waiting` at once and begun in a `day`. A game that is reviewed has at most so many `rows`. */
  reviews: { waiting: 3, day: 40, rows: 5000 },
  friends: 200,
  blocks: 500,
  group: { name: 40, alias: 24, notice: 1000, members: 500, requests: 200, removals: 1000, tables: 250 },
  /** For each account: the groups that it is in or has asked to join, and those that it owns. */
  groups: { joined: 50, owned: 20 },
  /** `kept` and `open`, which have yet to end, are for the hall and for each group. */
  seasons: { name: 40, days: 731, kept: 100, open: 5 },
  /** Of standings in a CSV file. */
  csvRows: 10_000,
  lobbyTables: 50,
  lobbyLeaders: 5,
  chatPage: 50,
  standingsPage: 50,
  historyPage: 20,
  /** Running matches without a table, for each account, beside its tries at today's puzzles. */
  soloMatches: 10,
  /** Of one seat in one match. It bounds every journal, and lies beyond what the largest minefield allows. */
  moves: 20_000,
} as const;

/** Why the server closed a socket, where reconnecting at once would be wrong. */
export const closeCodes = { signedOut: 4001, kicked: 4002 } as const;
