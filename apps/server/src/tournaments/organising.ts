// What an organiser does to a whole tournament. All but its making is within an edit, and is logged for all to see.
import {
  type Account,
  Refusal,
  type TournamentChanges,
  type TournamentPlan,
  tournamentLimits,
} from "@taoyuan/protocol";
import { unplayed } from "@taoyuan/tournaments";
import type { Prisma } from "../generated/client.ts";
import { requireRole } from "../groups/membership.ts";
import type { HostedGame } from "../matches/hosted-game.ts";
import type { Db } from "../platform/database/database.ts";
import { newId } from "../platform/ids.ts";
import { lockUsers } from "../platform/statements.ts";
import { requireState } from "./access.ts";
import type { TournamentEdit } from "./edit.ts";
import { checkInFor, checkPlan, checkStart } from "./plans.ts";
import { dueAfter } from "./stored.ts";

const NEEDS_PASSWORD = { zh: "设置密码后才能办比赛", en: "Set a password to organise a tournament" };
const TOO_MANY = {
  zh: `每人最多同时办 ${tournamentLimits.organised} 场比赛`,
  en: `One may organise ${tournamentLimits.organised} unfinished tournaments at a time`,
};

export function create(
  db: Db,
  { id: organiserId, guest }: Account,
  plan: TournamentPlan,
  hosted: HostedGame,
): Promise<string> {
  const { name, game, rated, waitMinutes, group: groupId } = plan;
  return db.$transaction(async (tx) => {
    await lockUsers(tx, { ids: [organiserId] });
    if (groupId) await requireRole(tx, groupId, organiserId, "leader");
    if (guest) throw new Refusal("password_needed", NEEDS_PASSWORD);
    const { options, rules } = checkPlan(plan, hosted);
    const startsAt = checkStart(plan.startsAt);
    if (
      (await tx.tournament.count({ where: { organiserId, state: { not: "finished" } } })) >= tournamentLimits.organised
    )
      throw new Refusal("limit_reached", TOO_MANY);
    const id = newId();
    await tx.tournament.createMany({
      data: {
        id,
        name,
        organiserId,
        groupId,
        game,
        options,
        rated,
        waitMinutes,
        startsAt,
        rules: rules as unknown as Prisma.InputJsonObject,
        checkIn: checkInFor(plan.checkIn, startsAt),
      },
    });
    return id;
  });
}

/** The game and its options stay, since people have entered for those. A new wait holds from the next call on. */
export async function change(edit: TournamentEdit, byId: string, changes: TournamentChanges): Promise<void> {
  const { tournament } = edit;
  const { name = tournament.name, waitMinutes = tournament.waitMinutes } = changes;
  requireState(tournament, "open", "running");
  if (changes.startsAt !== undefined || changes.checkIn !== undefined) {
    requireState(tournament, "open");
    const startsAt = changes.startsAt === undefined ? tournament.startsAt : checkStart(changes.startsAt);
    const checkIn = checkInFor(changes.checkIn ?? tournament.checkIn !== "off", startsAt);
    await edit.update({ startsAt, checkIn });
    if (checkIn !== "open") await edit.updateEntries(edit.entries, { checkedIn: false });
  }
  await edit.update({ name, waitMinutes });
  await edit.log("changed", byId);
}

export async function setPaused(edit: TournamentEdit, byId: string, paused: boolean): Promise<void> {
  requireState(edit.tournament, "running");
  if (edit.tournament.paused === paused) return;
  await edit.update({ paused });
  const ready = edit.entries.filter((entry) => entry.ready);
  if (paused) await edit.updateEntries(ready, { ready: false });
  else await edit.setWaits(dueAfter(edit.tournament.waitMinutes));
  await edit.log(paused ? "paused" : "resumed", byId);
}

export async function removeEntrant(edit: TournamentEdit, byId: string, userId: string): Promise<void> {
  requireState(edit.tournament, "open", "running");
  const entry = edit.entryOf(userId);
  if (!entry) throw new Refusal("not_found");
  if (entry.out === "removed") return;
  await edit.putOut([entry], "removed");
  await edit.log("removed", byId, { players: [entry.id] });
}

export async function cutShort(edit: TournamentEdit, byId: string): Promise<void> {
  requireState(edit.tournament, "running");
  for (const pairing of edit.open) await edit.rewrite({ ...pairing, verdict: unplayed(pairing) });
  await edit.update({ cutShort: true, paused: false });
  await edit.log("ended", byId);
}

/** Its games stop, and its calls are taken back. */
export async function discard(edit: TournamentEdit): Promise<void> {
  edit.calledOff.push(...edit.open.flatMap(({ matchId }) => matchId ?? []));
  edit.touch(edit.entries);
  await edit.tx.tournament.delete({ where: { id: edit.tournament.id } });
}
