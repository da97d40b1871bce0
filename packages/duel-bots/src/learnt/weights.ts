import { z } from "zod";
import { CAMP_WIDTH, Evaluation, SEAT_WIDTH, type TableName } from "./evaluation.ts";
import { PackedTable, Table } from "./table.ts";

export const WIDTHS: Record<TableName, number> = { seats: SEAT_WIDTH, camps: CAMP_WIDTH, score: CAMP_WIDTH };

export function eachTable<T>(make: (name: TableName) => T): Record<TableName, T> {
  return { seats: make("seats"), camps: make("camps"), score: make("score") };
}

/** What training writes. */
export const Weights = z.object({
  made: z.object({ seed: z.string(), rounds: z.int(), games: z.int(), positions: z.int() }),
  tables: z.object(eachTable(() => PackedTable)),
});
export type Weights = z.infer<typeof Weights>;

export function unpack({ tables }: Weights): Evaluation {
  return new Evaluation(eachTable((name) => Table.unpack(WIDTHS[name], tables[name])));
}
