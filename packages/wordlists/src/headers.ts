import { LRUCache } from "lru-cache";

/** An `aside` is known to be none of the others: a counter, a unit, an example or a note. */
export type Role = "word" | "phonetic" | "part" | "meaning" | "aside";

const NAMES: [Role, RegExp][] = [
  [
    "word",
    /^(?:(?:english|new|head)?(?:words?|phrases?|terms?|vocab|vocabulary|expressions?)(?:or)?(?:phrases?)?|english|eng?|name|lemma|front|spelling|question|(?:英[文语]|重点|核心)?(?:单词|单字|生词|词汇|词语|词组|短语|词条|词)(?:[或和及]?(?:短语|词组))?|英[文语]|(?:动词)?原形|拼写|正面)$/,
  ],
  [
    "phonetic",
    /^(?:(?:us|uk|british|american)?(?:phone|phonetics?|ipa|pronunciation|pron)(?:symbols?|us|uk)?|transcription|(?:[英美]式?|国际)?(?:音标|发音|读音)|[英美]音|注音)$/,
  ],
  ["part", /^(?:pos|partofspeech|wordclass|词性|词类)$/],
  [
    "meaning",
    /^(?:(?:chinese|english)?(?:meanings?|definitions?|translations?|explanations?|paraphrases?|means?|senses?|trans?|defs?)(?:cn|zh)?|chinese|french|german|spanish|japanese|korean|russian|gloss|cn|zh|zhcn|back|answer|(?:词性[及与和]?)?(?:中文|汉语|英文|单词)?(?:释义|意思|含义|词义|翻译|解释|译文|意义|注释)|中文|汉语|汉意|中译|词意|背面)$/,
  ],
  [
    "aside",
    /^(?:no|num|number|id|index|order|rank|day|date|unit|lesson|page|level|tags?|freq|frequency|notes?|remarks?|examples?(?:sentences?)?|sentences?|序号|编号|单元|课次|页码|日期|词频|标签|备注|例句(?:翻译)?)$/,
  ],
];

const SIMPLIFIED = new Map(
  ["單单", "詞词", "語语", "彙汇", "標标", "釋释", "義义", "譯译", "漢汉", "課课"].map((pair) => [pair[0], pair[1]]),
);

function named(name: string): Role | null {
  const letters = name.replace(/[^a-z\p{Script=Han}]/gu, "");
  return NAMES.find(([, pattern]) => pattern.test(letters))?.[0] ?? null;
}

function plainName(cell: string): string {
  return cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\(.*\)/, "")
    .replace(/\p{Script=Han}/gu, (character) => SIMPLIFIED.get(character) ?? character);
}

function findRole(cell: string): Role | null {
  const name = plainName(cell);
  const whole = named(name);
  if (whole) return whole;
  const chinese = named(name.replace(/[a-z]/g, ""));
  return chinese === named(name.replace(/[^a-z]/g, "")) ? chinese : null;
}

/** JSON has the same few names in every entry. */
const known = new LRUCache<string, { role: Role | null }>({
  max: 1000,
  memoMethod: (cell) => ({ role: findRole(cell) }),
});

/** What a column of this name holds. Case, numbers, remarks in brackets and a name in both languages don't matter. */
export function roleOf(cell: string): Role | null {
  return cell.length > 40 ? null : known.memo(cell).role;
}

/** The widest division first. */
const UNITS = [
  /^(?:units?(?:no|name)?|(?:所[属在])?单元(?:名称|号)?){1,2}$/,
  /^(?:modules?|chapters?|模块|章节?){1,2}$/,
  /^(?:lessons?|sections?|课[次时]?){1,2}$/,
  /^(?:week|day|list|周次?|天)$/,
];
const EXAMPLE = /^(?:eg$|(?:examples?|(?:sample)?sentences?|(?:英[文语]|中文|双语)?例[句子]|示例|造句))/;

const lettersOf = (cell: string): string =>
  cell.length > 40 ? "" : plainName(cell).replace(/[^a-z\p{Script=Han}]/gu, "");

/** Lower for the name of a wider division of a list, and -1 for any other name. */
export const unitRank = (cell: string): number => UNITS.findIndex((pattern) => pattern.test(lettersOf(cell)));

/** Also an example's translation. */
export const namesExample = (cell: string): boolean => EXAMPLE.test(lettersOf(cell));

/** The columns' roles, if this row names both a word and a meaning. "name, 名字" and "word, 单词" are entries. */
export function readHeader(cells: string[]): (Role | null)[] | null {
  const roles = cells.map(roleOf);
  return roles.includes("word") && roles.includes("meaning") ? roles : null;
}
