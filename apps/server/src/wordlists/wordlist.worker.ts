import { Refusal, routes } from "@taoyuan/protocol";
import { cleanEntry, type Entry, listLimits } from "@taoyuan/protocol/wordlists";
import { type Reading, readWordList } from "@taoyuan/wordlists";
import { correctionsOf } from "@taoyuan/wordlists/corrections";
import { requireList, withChanges } from "@taoyuan/wordlists/typed";
import { answerOnce } from "../platform/answer-once.ts";
import { parse } from "../platform/parse.ts";
import type { Imported, Job, Origin } from "./importer.ts";
import { fromParts, toParts } from "./parts.ts";

type Typed = { entries: Entry[]; version?: number };

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refusal("invalid_request", "the body is not valid JSON");
  }
}

function typedIn(json: Uint8Array): Typed {
  const { entries, version } = parse(routes["PUT /wordlists/:id/entries"].body, parseJson(json));
  return { entries: entries.map(cleanEntry), version };
}

async function read(origin: Origin, before: Entry[]): Promise<Reading & Typed> {
  if ("file" in origin) return readWordList(origin.file);
  const typed = "json" in origin ? typedIn(origin.json) : { entries: withChanges(before, origin.changes) };
  requireList(typed.entries);
  return { ...typed, skipped: [], warnings: [], leftOut: [] };
}

async function work({ before, ...origin }: Job): Promise<Imported> {
  const old = fromParts<Entry>(before?.parts ?? []);
  const { entries, skipped, warnings, leftOut, version } = await read(origin, old);
  return {
    size: entries.length,
    parts: toParts(entries),
    first: JSON.stringify(entries.slice(0, listLimits.preview)),
    skipped: toParts(skipped),
    warnings: toParts(warnings),
    leftOut,
    version,
    corrections: before && correctionsOf(old, entries, before.respelt),
  };
}

answerOnce(work);
