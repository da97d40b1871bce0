import { z } from "zod";
import { CAMP_WIDTH, Evaluation, SEAT_WIDTH } from "./evaluation.ts";
import { Policy, STATE_WIDTH } from "./policy.ts";
import { PackedTable, Table } from "./table.ts";

export const WIDTHS = {
  seats: SEAT_WIDTH,
  camps: CAMP_WIDTH,
  score: CAMP_WIDTH,
  states: STATE_WIDTH,
  moves: STATE_WIDTH,
};
export type TableName = keyof typeof WIDTHS;

export function eachTable<T>(make: (name: TableName) => T): Record<TableName, T> {
  const names = Object.keys(WIDTHS) as TableName[];
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<TableName, T>;
}

/** All that self-play has taught. */
export interface Model {
  evaluation: Evaluation;
  policy: Policy;
}

export function modelOf(tables: Record<TableName, Table>): Model {
  return { evaluation: new Evaluation(tables), policy: new Policy(tables) };
}

/** What training writes. */
export const Weights = z.object({
  made: z.object({ seed: z.string(), rounds: z.int(), games: z.int(), decisions: z.int() }),
  tables: z.object(eachTable(() => PackedTable)),
});
export type Weights = z.infer<typeof Weights>;

export function unpack({ tables }: Weights): Model {
  return modelOf(eachTable((name) => Table.unpack(WIDTHS[name], tables[name])));
}
