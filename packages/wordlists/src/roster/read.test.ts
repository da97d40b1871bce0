import { classLimits, toCsv } from "@taoyuan/protocol";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { workbook } from "../testing/files.ts";
import { readRoster } from "./read.ts";

const read = (file) => readRoster(typeof file === "string" ? Buffer.from(file) : file);
const listed = async (file) => (await read(file)).people.map(({ alias, number }) => [number, alias].join(" ").trim());
const reasons = async (file) => (await read(file)).skipped.map(({ line, reason }) => `${line} ${reason}`);

const NUMBERED = ["1 张伟", "2 张伟", "3 李娜"];
const TABLE = "七年级三班名单,,\r\n\r\n学号,姓名,性别\r\n1,张伟,男\r\n2,张伟,男\r\n3,李\u3000娜,女\r\n,,\r\n";

test.each([
  ["a title above the header", TABLE],
  ["GBK", iconv.encode(TABLE, "gbk")],
  ["Excel's Unicode text", iconv.encode(TABLE.replaceAll(",", "\t"), "utf16")],
  ["numbers as a spreadsheet writes them", "学号,姓名\n1.0,张伟\0\n2.00E+00,张伟\n'3,李娜"],
  ["a header of two rows", "序号,姓名,家长信息,\n,,姓名,电话\n1,张伟,张大,138\n2,张伟,张二,139\n3,李娜,李三,137"],
  ["parents named above", "学生,,家长,\n学号,姓名,学号,姓名\n1,张伟,1,张大\n2,张伟,2,张二\n3,李娜,3,李三"],
  ["other names beside", "学号,姓名(中文),姓名(英文),姓名（家长）\n1,张伟,Wei,张大\n2,张伟,Will,张二\n3,李娜,Na,李三"],
  ["roles", "学号,姓名,职务\n1,张伟,学生\n2,张伟,学生\n3,李娜,组长"],
  ["signatures", "学号,姓名\n,第一组\n1,张伟\n2,张伟\n3,李娜\n填表人,赵四\n班主任签字,李明\n,任课教师"],
  ["counters in one line", "1.张伟 2.张伟 3.李 娜"],
  ["more words after each name", "1 张伟 男 汉族\n2 张伟 男 回族\n3 李娜 女 汉族"],
  ["semicolons", `sep=;\n${TABLE.replaceAll(",", ";")}`],
  ["spaces", "学号 姓名 性别\n1 张伟 男\n2 张伟 男\n3 李 娜 女"],
  ["a parent's name first", "家长姓名,学生姓名,序号,学 号\n张大,张伟,7,1\n张二,张伟,8,2\n李三,李娜*,9,3"],
  ["blocks side by side", "座号,姓名,座号,姓名\n1,张伟,2,张伟\n3,李娜,4,"],
  ["the header on each page, and a footer", "No.,姓名\n1,张伟\nNo.,姓名\n2,张伟\n3,李娜\n4,\n合计,3\n,班主任：王老师"],
  ["family and given names apart", "学号,姓,名\n1,张,伟\n2,张,伟\n3,李,娜"],
  ["no header", "1\t张伟\t男\t13800000001\n2\t张伟\t男\t13800000002\n3\t李娜\t女\t13800000003"],
  ["an unusual title for the names", "座号,小朋友\n1,张伟\n2,张伟\n3,李娜"],
  ["that title beside a spaced one for the numbers", "学 号,小朋友\n1,张伟\n2,张伟\n3,李娜"],
  ["counted lines", "初一（3）班\n1. 张伟\n2、张伟 男\n(3) 李 娜\n共 3 人"],
  ["a workbook", workbook({ 三班: [["七年级三班"], [], ["学号", "姓名"], [1, "张伟"], [2, "张伟"], [3, "李娜"]] })],
])("a roster with %s lists the class", async (_, file) => {
  expect(await listed(file)).toEqual(NUMBERED);
});

test.each([
  "张伟\n李娜\n阿依古丽·买买提",
  "姓名\n张伟\n李娜\n阿依古丽·买买提",
  "张伟 李 娜 阿依古丽·买买提",
  "姓名\n张伟 李娜 阿依古丽·买买提",
  "张伟、李娜、阿依古丽·买买提。",
  "张伟，李娜，阿依古丽·买买提",
  "张伟 李娜\n阿依古丽·买买提",
  "张伟\t李娜\t阿依古丽·买买提",
])("pasted names: %j", async (text) => {
  expect(await listed(text)).toEqual(["张伟", "李娜", "阿依古丽·买买提"]);
});

test.each([
  "Ann Lee\nSéan O'Neil",
  "Name,Role\nAnn Lee,Student\nSéan O'Neil,Student",
  "Name Form\nAnn Lee 7B\nSéan O'Neil 7B",
  "Class 7B\nAnn Lee, Séan O'Neil",
  "LAST NAME,First name,Form\nLee,Ann,7B\nO'Neil,Séan,7B",
  "Student Name;Parent name\nAnn Lee;Bo Lee\nSéan O'Neil;Pat O'Neil",
])("names in letters: %j", async (text) => {
  expect(await listed(text)).toEqual(["Ann Lee", "Séan O'Neil"]);
});

test("a name may be one letter", async () => {
  expect(await listed("No.,Name\n1,A\n2,B")).toEqual(["1 A", "2 B"]);
});

test("under a lone header, a line is one name", async () => {
  expect(await listed("Name\nLee, Ann\nChan, Bo")).toEqual(["Lee, Ann", "Chan, Bo"]);
});

test("what a preview lists is read back as it is", async () => {
  const { people } = await read('学号,姓名\n007,"Lee, Ann"\nA-2,王芳（转入）\n,李娜');
  expect(people.map(({ number, alias }) => [number, alias])).toEqual([
    ["007", "Lee, Ann"],
    ["A-2", "王芳（转入）"],
    [null, "李娜"],
  ]);
  const again = await read(toCsv([["Name", "No."], ...people.map(({ alias, number }) => [alias, number ?? ""])]));
  expect(again.people).toEqual(people);
});

test("each row that lists nobody is named, with its cause", async () => {
  const rows = ["名单", "学号,姓名,性别", "1,张伟,男", "1,张伟,男", "2,,女", "3,=1+1,男", `4,${"长".repeat(25)},男`];
  expect(await reasons(rows.join("\n"))).toEqual([
    "1 heading",
    "4 repeated",
    "5 no_name",
    "6 not_a_name",
    "7 too_long",
  ]);
});

test("sheets keep their names, and a cover or a hidden one lists nobody", async () => {
  const sheets = {
    说明: [["请勿修改"]],
    一班: [["姓名"], ["张伟"]],
    二班: [["姓名"], ["李娜"]],
    旧: [["姓名"], ["王芳"]],
  };
  const { people, skipped } = await read(workbook(sheets, { 旧: "hidden" }));
  expect(people.map(({ sheet, alias }) => sheet + alias)).toEqual(["一班张伟", "二班李娜"]);
  expect(skipped.map(({ sheet }) => sheet)).toEqual(["旧", "说明"]);
});

test.each([
  ["pupils and parents with no header", "张伟,张大\n李娜,李三", /Several columns/],
  ["no names", "1,2\n3,4", /No names/],
  ["a table with no column of names", "学号,性别\n1,男\n2,女", /No names/],
  ["a table of numbers and classes", "No.,Class\n1,7A\n2,7B", /No names/],
  ["a PDF", "%PDF-1.7", /PDF/],
  ["a whole school", "张伟\n".repeat(classLimits.roster.listed + 1), /over 2000/],
  ["too many bytes", Buffer.alloc(classLimits.roster.bytes + 1), /1 MB/],
])("%s is refused with the cause", async (_, file, cause) => {
  await expect(read(file)).rejects.toMatchObject({ text: { en: expect.stringMatching(cause) } });
});
