import type { Text } from "./text.ts";

export const classLimits = {
  /** `listed` is what a preview shows to choose from, and `accounts` what one roster makes. */
  roster: { bytes: 1024 * 1024, listed: 2000, accounts: 200, number: 30 },
  title: 60,
  /** In each group. */
  assignments: 1000,
  /** Of one person at one assignment. */
  tries: 100,
  daysAhead: 731,
  /** The columns of a term's table. */
  term: 200,
  /** How long a pupil is shown that their password was reset. */
  resetShownDays: 7,
} as const;

/** Why a row of a roster makes no account. */
export const rosterReasons = {
  heading: { zh: "像是标题或备注", en: "looks like a title or a note" },
  no_name: { zh: "没有姓名", en: "has no name" },
  not_a_name: { zh: "不像姓名", en: "doesn't look like a name" },
  too_long: { zh: "姓名太长", en: "the name is too long" },
  unreadable: { zh: "这一行读不出来", en: "the row can't be read" },
  other_sheet: { zh: "这张工作表是隐藏的，或没有“姓名”一列", en: "the sheet is hidden, or has no column of names" },
  repeated: { zh: "姓名和学号都与前面一行相同", en: "repeats an earlier name and number" },
  member: { zh: "已经在群组里", en: "is in the group already" },
  blocked_word: { zh: "含有这里不允许的词语", en: "has a word that isn't allowed here" },
} as const satisfies Record<string, Text>;
export type RosterReason = keyof typeof rosterReasons;

export const ASSIGNMENT_ORIGIN = "assignment";
