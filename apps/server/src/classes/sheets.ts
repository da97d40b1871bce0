// A class's results for a spreadsheet. A score is in numbers, since Excel reads "5/6" as a day in May.
import type { AssignmentResults, Classmate, Language, Sheet, Term, Text } from "@taoyuan/protocol";
import type { Calendar } from "../platform/calendar.ts";

const WORDS = {
  number: { zh: "学号", en: "Number" },
  alias: { zh: "姓名", en: "Name" },
  name: { zh: "账号", en: "Account" },
  state: { zh: "状态", en: "State" },
  tries: { zh: "次数", en: "Tries" },
  right: { zh: "答对", en: "Right" },
  asked: { zh: "题数", en: "Asked" },
  doneOn: { zh: "完成日期", en: "Done on" },
  done: { zh: "已完成", en: "Done" },
  late: { zh: "迟交", en: "Late" },
  halfway: { zh: "未做完", en: "Unfinished" },
  notBegun: { zh: "未开始", en: "Not begun" },
  missed: { zh: "错得最多", en: "Most missed" },
  answer: { zh: "释义或下句", en: "Meaning or next line" },
  pupils: { zh: "答错人数", en: "Pupils" },
  round: { zh: "同场竞答", en: "Live round" },
  missing: { zh: "逾期未交", en: "Overdue" },
  lates: { zh: "迟交次数", en: "Times late" },
} satisfies Record<string, Text>;

const said = (language: Language, ...words: (keyof typeof WORDS)[]): string[] =>
  words.map((word) => WORDS[word][language]);

const who = ({ number, alias, name }: Classmate): string[] => [number ?? "", alias ?? name, name];

export function resultsSheet({ rows, missed }: AssignmentResults, calendar: Calendar, language: Language): Sheet {
  const pupils = rows.map((row) => {
    const { tries, best, doneAt, late } = row;
    const state = late ? "late" : best ? "done" : tries ? "halfway" : "notBegun";
    const day = doneAt === null ? "" : calendar.day(doneAt);
    return [...who(row), ...said(language, state), tries, best?.right ?? "", best?.asked ?? "", day];
  });
  const misses = missed.map(({ front, back, count }) => [front, back, count]);
  return [
    said(language, "number", "alias", "name", "state", "tries", "right", "asked", "doneOn"),
    ...pupils,
    ...(misses.length ? [[], said(language, "missed", "answer", "pupils"), ...misses] : []),
  ];
}

/** Each column has the right answers. Its head says out of how many or, where that differs, a second column does. */
export function termSheet({ columns, rows }: Term, calendar: Calendar, language: Language): Sheet {
  const sizes = columns.map((_, column) => [...new Set(rows.flatMap(({ marks }) => marks[column]?.asked ?? []))]);
  const differs = (column: number): boolean => Number(sizes[column]?.length) > 1;
  const heads = columns.flatMap(({ kind, title, at }, column) => {
    const head = [calendar.day(at), ...(kind === "round" ? said(language, "round") : []), title[language]];
    if (differs(column)) return said(language, "right", "asked").map((part) => [...head, part].join(" "));
    return [...head, ...(sizes[column] ?? []).map((size) => `(${size})`)].join(" ");
  });
  const isOwed = columns.map(({ kind, at }) => kind === "assignment" && at <= Date.now());
  const pupils = rows.map((row) => [
    ...who(row),
    ...row.marks.flatMap((mark, column) => [mark?.right ?? "", ...(differs(column) ? [mark?.asked ?? ""] : [])]),
    row.marks.filter((mark, column) => !mark && isOwed[column]).length,
    row.marks.filter((mark) => mark?.late).length,
  ]);
  return [[...said(language, "number", "alias", "name"), ...heads, ...said(language, "missing", "lates")], ...pupils];
}
