import { lazy } from "react";
import type { Feature } from "../hall/index.ts";

export default {
  routes: [
    { path: "/replay/:id", Screen: lazy(() => import("./replay/replay-page.tsx")), bare: true },
    { path: "/duel/tutorial", Screen: lazy(() => import("./learn/tutorial.tsx")), bare: true },
    { path: "/duel/puzzles", Screen: lazy(() => import("./learn/puzzle-list.tsx")) },
    { path: "/duel/puzzles/next", Screen: lazy(() => import("./learn/try-start.tsx")), bare: true },
    { path: "/duel/puzzles/daily", Screen: lazy(() => import("./learn/try-start.tsx")), bare: true },
    { path: "/duel/puzzles/tries/:match", Screen: lazy(() => import("./learn/try.tsx")), bare: true },
    { path: "/duel/puzzles/:id/solution", Screen: lazy(() => import("./learn/solution.tsx")), bare: true },
    { path: "/duel/puzzles/:id", Screen: lazy(() => import("./learn/puzzle.tsx")), bare: true },
  ],
  Background: lazy(() => import("./learn/background.tsx")),
} satisfies Feature;
