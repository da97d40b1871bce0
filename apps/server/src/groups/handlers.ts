import { type groupRoutes, isBlank } from "@taoyuan/protocol";
import type { Handlers } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import { requireUnmuted } from "../switches/muted.ts";
import type { Switches } from "../switches/switches.ts";
import type { Door } from "./door.ts";
import type { GroupStore } from "./group-store.ts";
import { Groups } from "./groups.ts";
import type { Members } from "./members.ts";
import { closeAsAdmin, giveLeave, listGroups } from "./oversight.ts";
import { groupsOf, showGroup } from "./views.ts";

interface Needs {
  store: GroupStore;
  door: Door;
  members: Members;
  switches: Switches;
}

export function groupHandlers(
  platform: Platform,
  { store, door, members, switches }: Needs,
): Pick<Handlers, keyof typeof groupRoutes> {
  const { db, rates } = platform;
  const groups = new Groups(db, store);
  const foundings = rates.define("found", { times: 20, seconds: 3600 });
  const codes = rates.define("group-code", { times: 20, seconds: 60 });
  // A whole class behind one address opens its link at once.
  const looks = rates.define("group-look", { times: 400, seconds: 60 });
  const aliases = rates.define("alias", { times: 5, seconds: 60 });
  const changes = rates.define("group", { times: 300, seconds: 60 });

  async function changing(userId: string, change: () => Promise<void>): Promise<Record<string, never>> {
    await changes.spend(userId);
    await change();
    return {};
  }

  /** Null for a blank. */
  function decent(typed: string): string | null {
    switches.requireDecent(typed);
    return isBlank(typed) ? null : typed;
  }

  return {
    "GET /groups": ({ caller }) => groupsOf(db, caller.id),
    async "POST /groups"({ caller, body }) {
      await foundings.spend(caller.id);
      await requireUnmuted(db, caller.id);
      switches.requireDecent(body.name);
      return groups.found(caller.id, body);
    },
    async "POST /groups/preview"({ caller, body, address }) {
      await (caller ? codes.spend(caller.id) : looks.spend(address));
      return door.preview(body.code);
    },
    async "POST /groups/join"({ caller, body: { code, alias = "" } }) {
      await codes.spend(caller.id);
      return door.join(caller.id, code, decent(alias));
    },
    "GET /groups/:id": ({ caller, params }) => showGroup(platform, params.id, caller.id),
    "PATCH /groups/:id": ({ caller, params, body }) =>
      changing(caller.id, async () => {
        if (body.name || body.notice) await requireUnmuted(db, caller.id);
        switches.requireDecent(body.name ?? "");
        return groups.change(caller.id, params.id, { ...body, notice: body.notice && (decent(body.notice) ?? "") });
      }),
    "DELETE /groups/:id": ({ caller, params }) => changing(caller.id, () => groups.close(caller.id, params.id)),
    async "POST /groups/:id/code"({ caller, params }) {
      await changes.spend(caller.id);
      return { code: await door.replaceCode(caller.id, params.id) };
    },
    "PATCH /groups/:id/members/:user": ({ caller, params, body: { alias, role } }) =>
      changing(caller.id, async () => {
        // The whole group hears of each.
        if (caller.id === params.user) await aliases.spend(caller.id);
        if (alias) await requireUnmuted(db, caller.id);
        const changes = { alias: alias === undefined ? alias : decent(alias), role };
        await members.change(caller.id, params.id, params.user, changes);
      }),
    "DELETE /groups/:id/members/:user": ({ caller, params }) =>
      changing(caller.id, () => members.remove(caller.id, params.id, params.user)),
    "PUT /groups/:id/requests/:user": ({ caller, params }) =>
      changing(caller.id, () => door.approve(caller.id, params.id, params.user)),
    "DELETE /groups/:id/requests/:user": ({ caller, params }) =>
      changing(caller.id, () => door.dropRequest(caller.id, params.id, params.user)),
    "DELETE /groups/:id/removals/:user": ({ caller, params }) =>
      changing(caller.id, () => door.readmit(caller.id, params.id, params.user)),
    "GET /admin/groups": ({ query }) => listGroups(db, query.name, query.page),
    "PATCH /admin/groups/:id": ({ caller, params, body }) =>
      changing(caller.id, () => giveLeave(store, caller.id, params.id, body)),
    "DELETE /admin/groups/:id": ({ caller, params }) =>
      changing(caller.id, () => closeAsAdmin(store, caller.id, params.id)),
  };
}
