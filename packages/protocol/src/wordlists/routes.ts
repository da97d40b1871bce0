import type { Routes } from "../endpoint.ts";

export const wordlistRoutes = {} as const satisfies Routes;
