import type { Routes } from "../endpoint.ts";

export const twentyfourRoutes = {} as const satisfies Routes;
