// What a roster's header calls its columns. The patterns are for `bare` cells.

const WHOSE = "(?:学生|學生|学员|學員|考生|同学|成员|学童|孩子|中文|(?:student|pupil|child|learner|full|display)s?)";
export const NAME = new RegExp(`^${WHOSE}?(?:姓名|名字|names?)(?:names?)?$|^nameof(?:the)?${WHOSE}$`);
/** It names the column only where no other does. */
export const PERSON = new RegExp(`^${WHOSE}$`);
export const FAMILY = new RegExp(`^${WHOSE}?(?:姓氏?|surname|lastname|familyname)$`);
export const GIVEN = new RegExp(`^${WHOSE}?(?:名|firstname|givenname|forename)$`);
/** The most telling first. A national number is private, and is not read. */
export const NUMBERS = [
  new RegExp(
    `^(?:(?:班内|校内)?(?:学号|學號)|座号|座號|(?:${WHOSE}|roll|seat)?(?:id|idno|idnumber)|(?:${WHOSE}|roll|seat)(?:no|number))$`,
  ),
  /^(?:编号|編號|序号|序號|no|number|#)$/,
];

export const bare = (cell: string): string =>
  cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\([^)]*\)|[^\p{L}\p{N}#]/gu, "");

export const isNumberTitle = (cell: string): boolean => NUMBERS.some((pattern) => pattern.test(bare(cell)));
