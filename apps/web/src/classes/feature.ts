import { ASSIGNMENT_ORIGIN } from "@taoyuan/protocol";
import { lazy } from "react";
import type { Feature } from "../hall/index.ts";

export default {
  routes: [
    { path: "/assignments/:id", Screen: lazy(() => import("./assignment-page.tsx")), access: "player" },
    { path: "/classes/:id/:page", Screen: lazy(() => import("./class-page.tsx")), access: "player" },
    { path: "/slip", Screen: lazy(() => import("./slip-page.tsx")), outside: true },
  ],
  origins: {
    [ASSIGNMENT_ORIGIN]: { back: { zh: "回到作业", en: "Back to the homework" }, href: (id) => `/assignments/${id}` },
  },
} satisfies Feature;
