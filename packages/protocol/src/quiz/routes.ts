import type { Routes } from "../endpoint.ts";

export const quizRoutes = {} as const satisfies Routes;
