// When a pairing is settled, and what each of its players gets.
import { type Decider, tournamentLimits } from "@taoyuan/protocol";
import type { Game, Pairing, Rules, Verdict } from "./types.ts";

/** A win at a table of several is worth more in a role that wins less often, or against more. */
const TABLE = { win: 2, draw: 1, bye: 1 };
const ROLE_WINS: Record<string, number> = { lord: 3, landlord: 3, renegade: 5 };

const winAs = (role: string | null | undefined): number => ROLE_WINS[role ?? ""] ?? TABLE.win;

export function pointsOf({ format, roles }: Rules): {
  win: number;
  draw: number;
  bye: number;
  roles: Record<string, number>;
} {
  if (format !== "tables") return { win: 1, draw: 0.5, bye: format === "round_robin" ? 0 : 1, roles: {} };
  return { ...TABLE, roles: Object.fromEntries(roles.map((role) => [role, winAs(role)])) };
}

const counted = ({ games }: Pairing): Game[] => games.filter((game) => !game.void);

function award({ players }: Pairing, by: Decider, winners: string[], points: number): Verdict {
  return { by, winners, points: players.map((id) => (winners.includes(id) ? points : 0)) };
}

type Parts = Pick<Game, "roles" | "deserters">;

/** With no winners it is a draw. Deserters get nothing, however their side did. */
function result(
  rules: Rules,
  pairing: Pairing,
  by: Decider,
  named: string[],
  { roles, deserters: barred = [] }: Parts = {},
): Verdict {
  const { win, draw } = pointsOf(rules);
  const winners = named.filter((id) => !barred.includes(id));
  const points = pairing.players.map((id, place) => {
    if (!winners.includes(id)) return named.length || barred.includes(id) ? 0 : draw;
    return rules.format === "tables" ? winAs(place ? roles?.[place] : rules.roles[0]) : win;
  });
  return { by, winners, points };
}

function bySeries(rules: Rules, pairing: Pairing): Verdict | null {
  const games = counted(pairing);
  const [one = 0, other = 0] = pairing.players.map((id) => games.filter(({ winners }) => winners.includes(id)).length);
  const left = Math.max(0, rules.bestOf - games.length);
  if (Math.abs(one - other) > left) return result(rules, pairing, "play", [pairing.players[one > other ? 0 : 1] ?? ""]);
  if (left) return null;
  if (rules.format !== "knockout") return result(rules, pairing, "play", []);
  if (games.length < rules.bestOf + tournamentLimits.extraGames) return null;
  return result(rules, pairing, "seed", pairing.players.slice(0, 1));
}

function byTable(rules: Rules, pairing: Pairing): Verdict | null {
  const [game] = counted(pairing);
  return game ? result(rules, pairing, "play", game.winners, game) : null;
}

/** Null while there is a game to play. Those who are `out` will play no more; at a table, bots can take their seats. */
export function verdictOf(rules: Rules, pairing: Pairing, out: ReadonlySet<string>): Verdict | null {
  const { players, games } = pairing;
  const { win, bye } = pointsOf(rules);
  const staying = players.filter((id) => !out.has(id));
  if (players.length === 1) return award(pairing, "bye", bye ? staying : [], bye);
  const played = rules.format === "tables" ? byTable(rules, pairing) : bySeries(rules, pairing);
  if (played) return played;
  if (staying.length < 2) return award(pairing, "forfeit", staying, win);
  // Games that keep coming to nothing can't hold up a round for ever.
  if (games.length < tournamentLimits.games) return null;
  return rules.format === "knockout" ? result(rules, pairing, "seed", players.slice(0, 1)) : unplayed(pairing);
}

export const unplayed = (pairing: Pairing): Verdict => award(pairing, "unplayed", [], 0);

/** The organiser's word. Null if the format has no such result. `roles` are those of the game that it is about. */
export function ruling(
  rules: Rules,
  pairing: Pairing,
  named: string[],
  roles = counted(pairing).at(-1)?.roles,
): Verdict | null {
  const { players } = pairing;
  const winners = players.filter((id) => named.includes(id));
  const isPossible = winners.length === named.length && winners.length < players.length && players.length > 1;
  if (!isPossible || (rules.format === "knockout" && !winners.length)) return null;
  return result(rules, pairing, "organiser", winners, { roles });
}

/** The games that stay when the last is to be played again. A forfeit or a ruling goes without costing one. */
export function gamesBeforeReplay(rules: Rules, pairing: Pairing): Game[] {
  const isOverruled = pairing.verdict !== null && verdictOf(rules, pairing, new Set()) === null;
  const last = isOverruled ? undefined : counted(pairing).at(-1);
  return pairing.games.map((game) => (game === last ? { ...game, void: true } : game));
}
