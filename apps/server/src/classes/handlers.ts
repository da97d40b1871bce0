import type { AssignmentResults, classRequests, classRoutes } from "@taoyuan/protocol";
import type { RunOptions } from "@taoyuan/protocol/quiz";
import type { Accounts } from "../accounts/accounts.ts";
import type { SignUps } from "../accounts/sign-ups.ts";
import type { SetQuiz } from "../games/quiz/feature.ts";
import type { GroupStore } from "../groups/group-store.ts";
import { requireRole } from "../groups/membership.ts";
import type { Alone } from "../launch/alone.ts";
import type { Handlers } from "../platform/handlers.ts";
import { CsvFile } from "../platform/http/csv-file.ts";
import type { Platform } from "../platform/platform.ts";
import { requireUnmuted } from "../switches/muted.ts";
import type { Switches } from "../switches/switches.ts";
import { Assignments, findAssignment } from "./assignments.ts";
import { pupilsOf, Resets } from "./resets.ts";
import { Rosters } from "./rosters.ts";
import { resultsSheet, termSheet } from "./sheets.ts";
import { Sittings } from "./sittings.ts";
import { termOf } from "./term.ts";
import { Views } from "./views.ts";

interface Needs {
  accounts: Accounts;
  signUps: SignUps;
  groups: GroupStore;
  switches: Switches;
  alone: Alone;
  setQuiz: SetQuiz;
  mayUseBank(bank: string, userId: string): Promise<boolean>;
}

export function classHandlers(
  platform: Platform,
  needs: Needs,
): Pick<Handlers, keyof typeof classRoutes | keyof typeof classRequests> {
  const { db, rates, calendar } = platform;
  const rosters = new Rosters(platform, needs);
  const resets = new Resets(platform, needs);
  const assignments = new Assignments(platform, needs);
  const sittings = new Sittings(db, needs);
  const views = new Views(platform);
  const files = rates.define("roster", { times: 30, seconds: 600 });
  const passwords = rates.define("pupil-reset", { times: 600, seconds: 3600 });
  const changes = rates.define("assignment", { times: 30, seconds: 60 });
  const starts = rates.define("assignment-start", { times: 40, seconds: 60 });
  const readings = rates.define("marks", { times: 60, seconds: 60 });

  async function changing(userId: string, title = ""): Promise<void> {
    await changes.spend(userId);
    if (title) await requireUnmuted(db, userId);
    needs.switches.requireDecent(title);
  }

  async function resultsOf(id: string, userId: string): Promise<{ title: string; results: AssignmentResults }> {
    await readings.spend(userId);
    const assignment = await findAssignment(db, id, userId, "leader");
    const mayUseBank = await needs.mayUseBank((assignment.options as RunOptions).bank, userId);
    return { title: assignment.title, results: await views.results(assignment, mayUseBank) };
  }

  return {
    async "POST /groups/:id/roster/preview"({ caller, params, body }) {
      await files.spend(caller.id);
      return rosters.preview(caller.id, params.id, body);
    },
    async "POST /groups/:id/roster"({ caller, params, body, address }) {
      await files.spend(caller.id);
      return rosters.enrol({ id: caller.id, address }, params.id, body);
    },
    "GET /groups/:id/pupils": async ({ caller, params }) => ({ pupils: await pupilsOf(db, caller.id, params.id) }),
    async "POST /groups/:id/passwords"({ caller, params, body: { users } }) {
      await passwords.spend(caller.id, users.length);
      return { accounts: await resets.reset(caller.id, params.id, users) };
    },
    "GET /me/classwork": async ({ caller }) => ({
      assignments: await views.toDo(caller.id),
      reset: await resets.latest(caller.id),
    }),
    async "POST /groups/:id/assignments"({ caller, params, body }) {
      await changing(caller.id, body.title);
      return { id: await assignments.set(caller.id, params.id, body) };
    },
    "GET /groups/:id/assignments": ({ caller, params, query }) => views.page(params.id, caller.id, query.page),
    "GET /assignments/:id": ({ caller, params }) => views.one(params.id, caller.id),
    async "PATCH /assignments/:id"({ caller, params, body }) {
      await changing(caller.id, body.title);
      await assignments.change(caller.id, params.id, body);
      return {};
    },
    async "DELETE /assignments/:id"({ caller, params }) {
      await changing(caller.id);
      await assignments.remove(caller.id, params.id);
      return {};
    },
    "GET /assignments/:id/results": async ({ caller, params }) => (await resultsOf(params.id, caller.id)).results,
    async "GET /assignments/:id/results.csv"({ caller, params, query }) {
      const { title, results } = await resultsOf(params.id, caller.id);
      return new CsvFile(title, resultsSheet(results, calendar, query.language));
    },
    async "GET /groups/:id/marks"({ caller, params, query }) {
      await readings.spend(caller.id);
      return termOf(platform, params.id, caller.id, query);
    },
    async "GET /groups/:id/marks.csv"({ caller, params, query }) {
      await readings.spend(caller.id);
      return new CsvFile(
        "marks",
        termSheet(await termOf(platform, params.id, caller.id, query), calendar, query.language),
      );
    },
    async "DELETE /groups/:id/rounds/:match"({ caller, params }) {
      await changing(caller.id);
      await requireRole(db, params.id, caller.id, "leader");
      await db.classRound.deleteMany({ where: { groupId: params.id, matchId: params.match } });
      return {};
    },
    async "assignment.start"({ assignment }, { userId }) {
      await starts.spend(userId);
      return { match: await sittings.start(userId, assignment) };
    },
  };
}
