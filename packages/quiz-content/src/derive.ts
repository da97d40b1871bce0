import { createHash } from "node:crypto";
import { Dictionary, FILES, WordFilter } from "@taoyuan/quiz/formats";
import {
  type BankData,
  type BankInfo,
  Library,
  type ListEntry,
  type Manifest,
  type VerseData,
} from "@taoyuan/quiz/questions";
import { catalogue, type Source } from "./catalogue.ts";
import { definitionsOf } from "./definitions.ts";
import { deriveEnglish, type English } from "./english.ts";
import { readLicence, readTable } from "./files.ts";
import { anthologyData, schoolData, verseCommons } from "./verse.ts";

/** Raise it when a change to the code that makes questions would give other questions from the same files. */
const QUESTIONS_REVISION = 2;

type Files = Map<string, Uint8Array>;

function listOf(source: Source): ListEntry[] {
  if (!("files" in source)) return [];
  const entries = source.files
    .flatMap(readTable)
    .map(([word = "", meaning = "", phonetic]) => ({ word, meaning, phonetic }));
  return source.only ? entries.filter(({ word }) => word.includes(" ")) : entries;
}

function bankData(source: Source, english: English): BankData {
  if ("tag" in source) return { kind: "dictionary", words: english.tagged(source.tag) };
  if ("files" in source) return { kind: "list", entries: listOf(source) };
  return "school" in source ? schoolData(source.school) : anthologyData(source.poems);
}

function notices(): string {
  const texts = catalogue.credits.flatMap(({ name, notices: paths }) =>
    paths.map((path) => `${name} (${path})\n\n${readLicence(path).trim()}\n`),
  );
  return ["The quiz's content is derived from these works.\n", ...texts].join(`\n${"=".repeat(80)}\n`);
}

function versionOf(files: Files): string {
  const hash = createHash("sha256").update(String(QUESTIONS_REVISION));
  for (const [name, bytes] of files) hash.update(name).update(bytes);
  return hash.digest("hex").slice(0, 12);
}

/** Every file of the built content, by its name. */
export function deriveContent(): Files {
  const listed = catalogue.groups.flatMap(({ banks, ...group }) => banks.map((bank) => ({ ...group, ...bank })));
  const english = deriveEnglish(listed.flatMap(({ from }) => listOf(from)));
  const json = (value: unknown): Uint8Array => Buffer.from(JSON.stringify(value));
  const files: Files = new Map([
    [FILES.dictionary, Buffer.from(Dictionary.write(english.dictionary))],
    [FILES.headwords, WordFilter.of(english.headwords).bytes],
    [FILES.usualLetters, json(english.usualLetters)],
    [FILES.lenders, json(catalogue.lenders.map((source) => bankData(source, english)))],
    [FILES.definitions, json({ kind: "list", entries: definitionsOf(english.tagged("zk")) })],
  ]);
  const library = new Library((name) => {
    const bytes = files.get(name);
    if (!bytes) throw new Error(`${name} has not been derived yet`);
    return bytes;
  });

  const byHeart: VerseData[] = [];
  const banks = listed.map(({ from, ...info }): BankInfo => {
    const data = bankData(from, english);
    if (data.kind === "verse" && data.byHeart) byHeart.push(data);
    files.set(FILES.bank(info.id), json(data));
    const bank = library.open(data);
    const counts = Object.fromEntries(bank.forms.map((form) => [form, bank.entries(form).length]));
    const pieces = data.kind === "verse" ? data.poems.length : undefined;
    return { ...info, size: bank.size, pieces, forms: [...bank.forms], counts };
  });
  files.set(FILES.verse, json(verseCommons(byHeart)));
  const credits = catalogue.credits.map(({ notices: _, ...credit }) => credit);
  const manifest: Manifest = { version: versionOf(files), subjects: catalogue.subjects, banks, credits };
  // The manifest is last, since the build takes it as the sign that all is there.
  return files.set("NOTICES.txt", Buffer.from(notices())).set(FILES.manifest, json(manifest));
}
