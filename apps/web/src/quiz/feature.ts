import notebook from "virtual:icon/notebook";
import { lazy } from "react";
import type { Feature } from "../hall/index.ts";
import { bookName } from "./names.ts";

export default {
  routes: [
    { path: "/quiz/book", Screen: lazy(() => import("./pages/book.tsx")), access: "player" },
    { path: "/quiz/rounds", Screen: lazy(() => import("./pages/rounds.tsx")), access: "player" },
  ],
  links: [{ place: "account", label: bookName, icon: notebook, href: "/quiz/book", access: "player", order: 45 }],
} satisfies Feature;
