import type { Format } from "@taoyuan/protocol";
import { knockout } from "./knockout.ts";
import { roundRobin } from "./round-robin.ts";
import { swiss } from "./swiss.ts";
import { tables } from "./tables.ts";
import type { System } from "./types.ts";

export const systems: Record<Format, System> = { swiss, knockout, round_robin: roundRobin, tables };
