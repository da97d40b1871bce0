// Who may see a tournament, and who may run it.
import { type Account, Refusal, type Tournament as Shown } from "@taoyuan/protocol";
import type { Prisma, Tournament } from "../generated/client.ts";
import { requireRole, roleIn } from "../groups/membership.ts";
import type { Tx } from "../platform/database/database.ts";

export function visibleTo(userId: string | null): Prisma.TournamentWhereInput {
  return { OR: [{ groupId: null }, ...(userId ? [{ group: { members: { some: { userId } } } }] : [])] };
}

/** To an outsider, a group's tournament doesn't exist. */
export async function requireSight(
  db: Tx,
  { groupId }: Pick<Tournament, "groupId">,
  userId: string | null,
): Promise<void> {
  if (groupId) await requireRole(db, groupId, userId);
}

async function hasOrganiser(db: Tx, { organiserId: id, groupId }: Tournament): Promise<boolean> {
  if (!id || !(await db.user.count({ where: { id, banned: false, leaving: false } }))) return false;
  return !groupId || (await roleIn(db, groupId, id)) !== null;
}

/** A group's leaders, or the admins for the hall's, may delete a tournament, and run one whose organiser has gone. */
export async function rightsOf(db: Tx, tournament: Tournament, caller: Account | null): Promise<Shown["may"]> {
  const { groupId, organiserId, state } = tournament;
  const oversees = groupId ? (await requireRole(db, groupId, caller?.id ?? null)) !== "member" : Boolean(caller?.admin);
  const isOrganiser = caller?.id === organiserId;
  return {
    organise: isOrganiser || (oversees && !(await hasOrganiser(db, tournament))),
    delete: oversees || (isOrganiser && state === "open"),
  };
}

export async function requireOrganiser(db: Tx, tournament: Tournament, caller: Account): Promise<void> {
  if (!(await rightsOf(db, tournament, caller)).organise)
    throw new Refusal("forbidden", { zh: "只有主办人可以这样做", en: "Only the organiser may do that" });
}

export function requireState({ state }: Tournament, ...allowed: Tournament["state"][]): void {
  if (allowed.includes(state)) return;
  const reasons = {
    open: { zh: "比赛还没有开始", en: "The tournament hasn't started" },
    running: { zh: "比赛已经开始了", en: "The tournament has started" },
    finished: { zh: "比赛已经结束了", en: "The tournament is over" },
  };
  throw new Refusal(state === "open" ? "not_ready" : "stale_prompt", reasons[state]);
}
