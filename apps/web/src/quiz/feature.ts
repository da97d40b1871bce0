import { lazy } from "react";
import type { Feature } from "../hall/index.ts";

export default {
  routes: [{ path: "/quiz/book", Screen: lazy(() => import("./pages/book.tsx")), access: "player" }],
} satisfies Feature;
