import type { adminRoutes } from "@taoyuan/protocol";
import { logActivity, readActivity } from "../activity/activity.ts";
import type { Chat } from "../chat/chat.ts";
import { toMessage, withSender } from "../chat/messages.ts";
import { closeReport, openReports } from "../chat/reports.ts";
import type { Handlers } from "../platform/handlers.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";
import type { Platform } from "../platform/platform.ts";
import type { Switches } from "../switches/switches.ts";
import type { TableStore } from "../tables/table-store.ts";
import type { Moderation } from "./moderation.ts";
import { watchOverHall } from "./overview.ts";
import { claimAdmin, resetPath } from "./roles.ts";

const MESSAGES_PAGE = 50;

interface Needs {
  moderation: Moderation;
  switches: Switches;
  chat: Chat;
  store: TableStore;
}

function who({ caller, params }: { caller: { id: string }; params: { id: string } }): {
  actorId: string;
  subjectId: string;
} {
  return { actorId: caller.id, subjectId: params.id };
}

export function adminHandlers(
  platform: Platform,
  { moderation, switches, chat, store }: Needs,
): Pick<Handlers, keyof typeof adminRoutes> {
  const { db } = platform;
  return {
    async "POST /admin/claim"({ caller, body }) {
      await claimAdmin(platform, caller.id, body.code);
      return {};
    },
    "GET /admin/overview": watchOverHall(platform, store),
    "GET /admin/activity": ({ query }) => readActivity(db, query.page, query.only === "admin"),
    "GET /admin/settings": () => switches.settings,
    async "PATCH /admin/settings"({ caller, body }) {
      const settings = await switches.change(body);
      await logActivity(db, "settings_changed", { actorId: caller.id, detail: body });
      return settings;
    },
    "GET /admin/users": ({ query }) => moderation.search(query.name, query.page),
    "POST /admin/users/:id/mute": (call) => moderation.mute(who(call), call.body.minutes),
    "POST /admin/users/:id/kick": (call) => moderation.kick(who(call)),
    "POST /admin/users/:id/ban": (call) => moderation.ban(who(call), call.body.banned),
    "POST /admin/users/:id/rename": (call) => moderation.rename(who(call), call.body.name),
    "POST /admin/users/:id/reset-link": async ({ caller, params }) => ({
      path: await resetPath(db, params.id, caller.id),
    }),
    async "GET /admin/messages"({ query }) {
      const found = await db.chatMessage.findMany({
        where: { toId: null, groupId: null, deleted: false },
        include: withSender,
        orderBy: { id: "desc" },
        ...pageWindow(query.page, MESSAGES_PAGE),
      });
      const { rows, more } = pageOf(found, MESSAGES_PAGE);
      return { messages: rows.map((row) => toMessage(row, null)), more };
    },
    async "DELETE /admin/messages/:id"({ caller, params }) {
      const { fromId, text } = await chat.remove(params.id);
      await logActivity(db, "message_deleted", { actorId: caller.id, subjectId: fromId, detail: { text } });
      return {};
    },
    "GET /admin/reports": ({ query }) => openReports(db, query.page),
    async "DELETE /admin/reports/:id"({ caller, params }) {
      await closeReport(db, params.id, caller.id);
      return {};
    },
  };
}
