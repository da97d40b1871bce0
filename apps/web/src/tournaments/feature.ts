import trophy from "virtual:icon/trophy-cup";
import { lazy } from "react";
import type { Feature } from "../hall/index.ts";

export default {
  routes: [
    { path: "/tournaments", Screen: lazy(() => import("./list-page.tsx")) },
    { path: "/tournaments/:id", Screen: lazy(() => import("./tournament-page.tsx")) },
    { path: "/tournaments/:id/projector", Screen: lazy(() => import("./projector.tsx")), bare: true },
  ],
  links: [{ place: "nav", label: { zh: "比赛", en: "Tournaments" }, icon: trophy, href: "/tournaments", order: 18 }],
  origins: {
    tournament: { back: { zh: "回到比赛", en: "Back to the tournament" }, href: (id) => `/tournaments/${id}` },
  },
  Background: lazy(() => import("./background.tsx")),
} satisfies Feature;
