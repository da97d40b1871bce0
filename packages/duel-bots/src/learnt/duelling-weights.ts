import { z } from "zod";
import type { TableName } from "./evaluation.ts";
import { type InstinctTableName, SCENE_WIDTH } from "./instinct.ts";
import { PackedTable, Table } from "./table.ts";
import { eachTable, Weights, WIDTHS } from "./weights.ts";

export type DuellingTableName = TableName | InstinctTableName;

export const DUELLING_WIDTHS = { ...WIDTHS, scenes: SCENE_WIDTH, moves: SCENE_WIDTH };

export function eachDuellingTable<T>(make: (name: DuellingTableName) => T): Record<DuellingTableName, T> {
  return { ...eachTable(make), scenes: make("scenes"), moves: make("moves") };
}

/** What sparring writes: an instinct, and the evaluation that holds for its play. */
export const DuellingWeights = Weights.extend({ tables: z.object(eachDuellingTable(() => PackedTable)) });
export type DuellingWeights = z.infer<typeof DuellingWeights>;

export function unpackDuelling({ tables }: DuellingWeights): Record<DuellingTableName, Table> {
  return eachDuellingTable((name) => Table.unpack(DUELLING_WIDTHS[name], tables[name]));
}
