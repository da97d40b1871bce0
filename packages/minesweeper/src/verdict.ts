import type { Result } from "@taoyuan/protocol";
import type { Fate, Reason } from "@taoyuan/protocol/minesweeper";

export interface Entrant {
  opened: number;
  fate: Fate | null;
  bot: boolean;
}

/** Whoever resigns is behind everyone else, however far they got. */
const reach = ({ opened, fate }: Entrant): number => (fate === "resigned" ? -1 : opened);

function whyOver(entrants: Entrant[], timeIsUp: boolean): Reason | null {
  const sweeping = entrants.filter(({ fate }) => fate === null);
  const fallen = entrants.filter(({ fate }) => fate === "exploded");
  if (entrants.some(({ fate }) => fate === "cleared")) return "cleared";
  if (timeIsUp) return "timeout";
  if (sweeping.length === 0) return fallen.length > 0 ? "mine" : "resigned";
  if (entrants.length === 1) return null;
  // Nobody is kept waiting for a race that can no longer turn, or in which only bots are left to fight.
  const contested = sweeping.length > 1 && sweeping.some(({ bot }) => !bot);
  const ahead = Math.max(...sweeping.map(reach)) > Math.max(-1, ...fallen.map(reach));
  if (contested || !ahead) return null;
  return fallen.length > 0 ? "outlasted" : "resigned";
}

/** Alone, only a cleared board wins. In a race, the most cells do; if all have as many, it is a draw. */
export function verdict(entrants: Entrant[], timeIsUp: boolean): Result | null {
  const reason = whyOver(entrants, timeIsUp);
  if (!reason) return null;
  const best = Math.max(...entrants.map(reach));
  const leaders = entrants.flatMap((entrant, seat) => (reach(entrant) === best ? [seat] : []));
  const decided = reason === "cleared" || leaders.length < entrants.length;
  return { winners: decided ? leaders : [], reason, scores: entrants.map(({ opened }) => opened) };
}
