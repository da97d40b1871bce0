import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseAst } from "vite";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const HAN = /\p{Script=Han}/u;
/** Lower-case words. Chinese does borrow names, keys and abbreviations, such as Anki, Enter and CSV. */
const ENGLISH = /\b[a-z]{3,}\b|[A-Za-z]{2,} [A-Za-z]{2,}/;
const SPOKEN_ATTRIBUTES = new Set(["aria-label", "label", "title", "placeholder", "alt", "hint"]);

function* nodes(node) {
  if (!node || typeof node !== "object") return;
  if (node.type) yield node;
  for (const child of Object.values(node)) yield* nodes(child);
}

/** The words of a string or template, with ? for each blank. Null for any other expression. */
function words(node) {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  return node?.type === "TemplateLiteral" ? node.quasis.map((quasi) => quasi.value.cooked).join("?") : null;
}

function pairProblem(object) {
  const [zh, en] = ["zh", "en"].map((key) => object.properties.find((each) => each.key?.name === key)?.value);
  if (!zh && !en) return null;
  if (!zh || !en) return "a language is missing";
  const [chinese, english] = [words(zh), words(en)];
  if (chinese === null || english === null) return null;
  if ((chinese.trim() === "") !== (english.trim() === "")) return "empty in one language";
  if (chinese === "") return "empty";
  if (HAN.test(english) && !/[A-Za-z]/.test(english)) return "the English is Chinese";
  const untranslated =
    !HAN.test(chinese) && (ENGLISH.test(chinese) || (chinese === english && /[a-z]{3}/.test(chinese)));
  return untranslated ? "the Chinese is English" : null;
}

function problemOf(node) {
  if (node.type === "ObjectExpression") return pairProblem(node);
  const spoken = node.type === "JSXAttribute" && SPOKEN_ATTRIBUTES.has(node.name.name) ? words(node.value) : null;
  const text = node.type === "JSXText" ? node.value : (spoken ?? "");
  return /\p{Script=Han}{2}/u.test(text) || ENGLISH.test(text) ? "words in one language only" : null;
}

function problems(source, lang = "tsx") {
  return [...nodes(parseAst(source, { lang }))].flatMap((node) => {
    const problem = problemOf(node);
    return problem ? [`${problem}: ${source.slice(node.start, node.end).trim()}`] : [];
  });
}

test.each([
  ['({ zh: "开始" })', "a language is missing"],
  ['({ zh: "", en: "Start" })', "empty in one language"],
  ['({ zh: "开始", en: " " })', "empty in one language"],
  ['({ zh: "Start", en: "Start" })', "the Chinese is English"],
  ['({ zh: "开始", en: "开始" })', "the English is Chinese"],
  ["<p>Start the game</p>", "words in one language only"],
  ['<p title="开始" />', "words in one language only"],
])("the check catches %s", (source, problem) => {
  expect(problems(source)).toEqual([expect.stringContaining(problem)]);
});

test("every string that a player reads is in Chinese and in English", () => {
  const files = ["apps", "packages"]
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(group, name, "src")))
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /(?<!\.test|\.d)\.tsx?$/.test(file) && !/generated|testing/.test(file));
  expect(files).toContain(join("apps/web/src/hall/lobby/strings.ts"));

  const found = files.flatMap((file) => {
    const lang = file.endsWith("x") ? "tsx" : "ts";
    return problems(readFileSync(join(ROOT, file), "utf8"), lang).map((problem) => `${file}: ${problem}`);
  });
  expect(found).toEqual([]);
}, 60_000);
