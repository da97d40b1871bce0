// A list's entries are kept and passed on in parts of JSON text. As one value they would hold up every move.

import { Refusal } from "@taoyuan/protocol";
import { inBatches, readInBatches } from "../platform/batches.ts";
import type { Sql } from "../platform/database/sql.ts";
import { insertParts, selectParts } from "./statements.ts";

/** Stored lists have parts of this size. */
const PART_SIZE = 250;
/** Few, as a reader who stalls holds them. */
const PARTS_AT_ONCE = { first: 2, most: 8 };

export const NO_LIST = { zh: "找不到这份词表：它可能已被删除，或没有分享", en: "That list is gone, or is not shared" };

export type Stored = { id: string; version: number; size: number };

export const countParts = (size: number): number => Math.ceil(size / PART_SIZE);

export function toParts(items: unknown[]): string[] {
  return Array.from({ length: countParts(items.length) }, (_, place) =>
    JSON.stringify(items.slice(place * PART_SIZE, (place + 1) * PART_SIZE)),
  );
}

export function fromParts<Item>(parts: string[]): Item[] {
  return parts.flatMap((part) => JSON.parse(part));
}

type Part = { place: number; entries: string };

export async function readPart(sql: Sql, { id, version }: Stored, place: number): Promise<string | undefined> {
  return (await selectParts(sql, { id, version, first: place, count: 1 }))[0]?.entries;
}

/** All the parts of one version of a list, in order. It fails if they are cleared away meanwhile. */
export async function* readParts(sql: Sql, { id, version, size }: Stored): AsyncGenerator<string> {
  const read = (count: number, last: Part | undefined): Promise<Part[]> =>
    selectParts(sql, { id, version, first: last ? last.place + 1 : 0, count });
  let found = 0;
  for await (const parts of readInBatches(read, PARTS_AT_ONCE)) {
    found += parts.length;
    for (const { entries } of parts) yield entries;
  }
  if (found < countParts(size)) throw new Refusal("not_found", NO_LIST);
}

export async function readAllParts(sql: Sql, list: Stored): Promise<string[]> {
  const parts = [];
  for await (const part of readParts(sql, list)) parts.push(part);
  return parts;
}

export async function writeParts(sql: Sql, { id, version }: Stored, parts: string[]): Promise<void> {
  let written = 0;
  await inBatches(async (count) => {
    const next = parts.slice(written, written + count);
    if (next.length) await insertParts(sql, { id, version, first: written, lines: next.join("\n") });
    written += next.length;
    return next.length;
  }, PARTS_AT_ONCE);
}
