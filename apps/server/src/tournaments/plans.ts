// Whether a tournament can be played as someone has planned it.
import { Refusal, type Text, type TournamentPlan, tournamentLimits } from "@taoyuan/protocol";
import type { Rules } from "@taoyuan/tournaments";
import type { CheckIn } from "../generated/client.ts";
import type { HostedGame } from "../matches/hosted-game.ts";
import { DAY, MINUTE } from "../platform/calendar.ts";
import { parse } from "../platform/parse.ts";

const TABLE_SIZES = [3, 4, 5, 6, 7, 8];
/** A form shows whole minutes, so "now" may lie a little way back. */
const LATE_MS = 2 * MINUTE;

const FAULTS = {
  options: { zh: "这样的设置不能用来比赛", en: "A tournament can't be played with these options" },
  notTwo: { zh: "这种赛制只适合两人对局", en: "This format is for games between two" },
  noRoles: { zh: "分桌积分赛只适合有身份的模式", en: "Rounds of tables are for modes with roles" },
  series: { zh: "分桌积分赛每轮只打一局", en: "A round of tables is one game" },
  rounds: { zh: "这种赛制的轮数由人数决定", en: "In this format, the size of the field sets the rounds" },
  rated: { zh: "这样的设置不能计排位", en: "Games with these options can't be rated" },
  time: { zh: "开赛时间要在今后一年之内", en: "The start must lie within the coming year" },
} satisfies Record<string, Text>;

const refuse = (fault: keyof typeof FAULTS): Refusal => new Refusal("invalid_request", FAULTS[fault]);

/** The parsed options, and the rules that follow from the plan. */
export function checkPlan(plan: TournamentPlan, hosted: HostedGame): { options: object; rules: Rules } {
  const { format, bestOf, rounds = null, rated } = plan;
  const { game } = hosted;
  const options = parse(game.options, plan.options);
  const { seats, onePerson, latecomers, filledTo, ratable } = game.terms(options);
  // Every game must start alike, and be open to all who watch.
  if (onePerson || latecomers || filledTo || hosted.confidential || "setup" in options) throw refuse("options");
  if (rated && !ratable) throw refuse("rated");
  if (rounds && (format === "knockout" || format === "round_robin")) throw refuse("rounds");
  if (format !== "tables") {
    if (seats.min > 2 || seats.max < 2) throw refuse("notTwo");
    return { options, rules: { format, rounds, bestOf, seats: { min: 2, max: 2, usual: 2 }, roles: [] } };
  }

  const roles = hosted.roles?.(options) ?? [];
  const sizes = TABLE_SIZES.filter((size) => game.options.safeParse({ ...options, seats: size }).success);
  if (!roles.length || !sizes.length) throw refuse("noRoles");
  if (bestOf > 1) throw refuse("series");
  const range = { min: Math.min(...sizes), max: Math.max(...sizes), usual: seats.max };
  return { options, rules: { format, rounds, bestOf, seats: range, roles } };
}

export function checkStart(startsAt: number | null): Date | null {
  if (startsAt === null) return null;
  const ahead = startsAt - Date.now();
  if (ahead < -LATE_MS || ahead > tournamentLimits.daysAhead * DAY) throw refuse("time");
  return new Date(startsAt);
}

/** Check-in is open for a tournament that starts by this time, or has none. */
export const checkInBy = (): Date => new Date(Date.now() + tournamentLimits.checkInMinutes * MINUTE);

export function checkInFor(isAsked: boolean, startsAt: Date | null): CheckIn {
  if (!isAsked) return "off";
  return startsAt && startsAt > checkInBy() ? "later" : "open";
}
