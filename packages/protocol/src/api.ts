import type { z } from "zod";
import { accountRoutes } from "./accounts.ts";
import { adminRoutes } from "./admin.ts";
import { chatPushes, chatRequests } from "./chat.ts";
import { classPushes, classRequests, classRoutes } from "./classes.ts";
import { collectionRoutes } from "./collection.ts";
import { dailyRoutes } from "./dailies.ts";
import { duelRoutes } from "./duel-routes.ts";
import type { ErrorBody } from "./errors.ts";
import { friendPushes, friendRequests, friendRoutes } from "./friends.ts";
import { groupLifeRoutes, groupPushes, groupRoutes } from "./groups.ts";
import { hallPushes, hallRequests, hallRoutes } from "./hall.ts";
import { matchPushes, matchRequests, matchRoutes } from "./matches.ts";
import { passageRoutes } from "./passages/routes.ts";
import { presetRoutes } from "./presets.ts";
import { profileRoutes } from "./profiles.ts";
import { puzzleRoutes } from "./puzzles.ts";
import { quizRoutes } from "./quiz/routes.ts";
import { seasonRoutes } from "./seasons.ts";
import { standingsRoutes } from "./standings.ts";
import { tablePushes, tableRequests } from "./tables.ts";
import { tournamentPushes, tournamentRequests, tournamentRoutes } from "./tournaments.ts";
import { twentyfourRoutes } from "./twentyfour/routes.ts";
import { wordlistRoutes } from "./wordlists/routes.ts";

/** Every HTTP route under /api/v1. */
export const routes = {
  ...hallRoutes,
  ...accountRoutes,
  ...profileRoutes,
  ...presetRoutes,
  ...matchRoutes,
  ...standingsRoutes,
  ...collectionRoutes,
  ...friendRoutes,
  ...groupRoutes,
  ...groupLifeRoutes,
  ...classRoutes,
  ...seasonRoutes,
  ...tournamentRoutes,
  ...adminRoutes,
  ...duelRoutes,
  ...puzzleRoutes,
  ...twentyfourRoutes,
  ...dailyRoutes,
  ...quizRoutes,
  ...wordlistRoutes,
  ...passageRoutes,
};

/** Every request on the socket. */
export const requests = {
  ...hallRequests,
  ...chatRequests,
  ...tableRequests,
  ...matchRequests,
  ...friendRequests,
  ...tournamentRequests,
  ...classRequests,
};

/** Everything that the server sends unasked. */
export const pushes = {
  ...hallPushes,
  ...chatPushes,
  ...tablePushes,
  ...matchPushes,
  ...friendPushes,
  ...groupPushes,
  ...tournamentPushes,
  ...classPushes,
};

export type RouteKey = keyof typeof routes;
export type RouteOf<Key extends RouteKey> = (typeof routes)[Key];
export type RouteReply<Key extends RouteKey> = z.infer<RouteOf<Key>["reply"]>;

export type RequestType = keyof typeof requests;
export type RequestOf<Type extends RequestType> = (typeof requests)[Type];
export type RequestFields<Type extends RequestType> = z.input<RequestOf<Type>["fields"]>;
export type RequestReply<Type extends RequestType> = z.infer<RequestOf<Type>["reply"]>;
export type ReplyFrame = { re: number | null } & ({ ok: true } | { ok: false; error: ErrorBody });

export type PushType = keyof typeof pushes;
type PushFields<Type extends PushType> = z.infer<(typeof pushes)[Type]>;
export type Push<Type extends PushType = PushType> = {
  [Each in Type]: { type: Each } & (PushFields<Each> extends Record<string, never> ? unknown : PushFields<Each>);
}[Type];
