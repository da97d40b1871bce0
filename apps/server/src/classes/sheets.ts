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
  missing: { zh: "作业未完成", en: "Homework not done" },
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

/** Each column has the right answers, and its head says out of how many where that is the same for all. */
export function termSheet({ columns, rows }: Term, calendar: Calendar, language: Language): Sheet {
  const heads = columns.map(({ kind, title, at }, column) => {
    const sizes = new Set(rows.flatMap(({ marks }) => marks[column]?.asked ?? []));
    const outOf = sizes.size === 1 ? [`(${[...sizes].join()})`] : [];
    return [calendar.day(at), ...(kind === "round" ? said(language, "round") : []), title[language], ...outOf].join(
      " ",
    );
  });
  const pupils = rows.map((row) => [
    ...who(row),
    ...row.marks.map((mark) => mark?.right ?? ""),
    row.marks.filter((mark, column) => !mark && columns[column]?.kind === "assignment").length,
    row.marks.filter((mark) => mark?.late).length,
  ]);
  return [[...said(language, "number", "alias", "name"), ...heads, ...said(language, "missing", "lates")], ...pupils];
}
