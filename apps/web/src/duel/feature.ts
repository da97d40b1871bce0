import { lazy } from "react";
import type { Feature } from "../hall/index.ts";

export default {
  routes: [{ path: "/replay/:id", Screen: lazy(() => import("./replay/replay-page.tsx")), bare: true }],
} satisfies Feature;
