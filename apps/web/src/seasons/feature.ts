import { lazy } from "react";
import type { Feature } from "../hall/index.ts";

export default {
  routes: [{ path: "/seasons", Screen: lazy(() => import("./seasons-page.tsx")) }],
} satisfies Feature;
