import { lazy } from "react";
import type { Feature } from "../hall/index.ts";

export default {
  routes: [
    { path: "/replay/:id", Screen: lazy(() => import("./replay/replay-page.tsx")), bare: true },
    { path: "/review/:id", Screen: lazy(() => import("./review/review-page.tsx")) },
    { path: "/review/:id/:seq", Screen: lazy(() => import("./review/moment-page.tsx")), bare: true },
    { path: "/duel/tutorial", Screen: lazy(() => import("./learn/tutorial.tsx")), bare: true },
    { path: "/duel/puzzles", Screen: lazy(() => import("./learn/puzzle-list.tsx")) },
    { path: "/duel/puzzles/next", Screen: lazy(() => import("./learn/try-start.tsx")), bare: true },
    { path: "/duel/puzzles/daily", Screen: lazy(() => import("./learn/try-start.tsx")), bare: true },
    { path: "/duel/puzzles/tries/:match", Screen: lazy(() => import("./learn/try.tsx")), bare: true },
    { path: "/duel/puzzles/:id/solution", Screen: lazy(() => import("./learn/solution.tsx")), bare: true },
    { path: "/duel/puzzles/:id", Screen: lazy(() => import("./learn/puzzle.tsx")), bare: true },
  ],
  origins: { retry: { back: { zh: "回到复盘", en: "Back to the review" }, href: (id) => `/review/${id}` } },
  Background: lazy(() => import("./learn/background.tsx")),
} satisfies Feature;
