import { lazy } from "react";
import type { Feature } from "../hall/index.ts";

export default {
  routes: [
    { path: "/passages", Screen: lazy(() => import("./passages-page.tsx")), access: "player" },
    { path: "/passages/:id", Screen: lazy(() => import("./passage-page.tsx")) },
  ],
} satisfies Feature;
