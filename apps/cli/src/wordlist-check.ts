import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { errors, type Language, Refusal } from "@taoyuan/protocol";
import { type Entry, fieldsOf, listLimits, type RowNote, rowReasons } from "@taoyuan/protocol/wordlists";
import { type Imported, Importer } from "@taoyuan/server/wordlists/importer";
import { fromParts } from "@taoyuan/server/wordlists/parts";
import { languageOf, quitWhenOutputCloses } from "./terminal.ts";

export type CheckFlags = { json?: boolean; lang?: Language };

/** One byte past the limit is enough to refuse a file of any size. */
function load(file: string): Promise<Buffer> {
  return buffer(createReadStream(file, { end: listLimits.bytes })).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal("not_found", { zh: `打不开这个文件（${code}）`, en: `The file can't be opened (${code})` });
  });
}

function describe({ sheet, line, reason, text }: RowNote, language: Language): string {
  const place = { zh: `第 ${line} 行`, en: `line ${line}` }[language];
  return `${sheet ? `${sheet}, ` : ""}${place}: ${rowReasons[reason][language]}: ${text}`;
}

function print(read: Imported, asJson: boolean, language: Language): void {
  const entries = fromParts<Entry>(read.parts);
  const [size, skipped, warnings] = [read.size, fromParts<RowNote>(read.skipped), fromParts<RowNote>(read.warnings)];
  if (asJson) {
    console.log(JSON.stringify({ entries, skipped, warnings, leftOut: read.leftOut }));
    return;
  }
  const fields = fieldsOf(entries);
  console.log(entries.map((entry) => fields.map((field) => entry[field] ?? "").join("\t")).join("\n"));
  const label = { zh: "未保留的列", en: "Column left out" }[language];
  for (const { sheet, name, text } of read.leftOut)
    console.error([sheet, label, name, text].filter(Boolean).join(": "));
  const total = { zh: `读到 ${size} 条，跳过 ${skipped.length} 行`, en: `${size} read, ${skipped.length} skipped` };
  console.error([...[...skipped, ...warnings].map((note) => describe(note, language)), total[language]].join("\n"));
}

export async function checkList(file: string, { json = false, lang }: CheckFlags): Promise<void> {
  const language = languageOf(lang);
  quitWhenOutputCloses();
  try {
    print(await new Importer().read(await load(file)), json, language);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(`${file}: ${(error.text ?? errors[error.code])[language]} [${error.code}]`);
    process.exitCode = 1;
  }
}
