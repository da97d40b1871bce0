import { cutMeaning, hasSlur, type Part, parseMeaning, stem } from "@taoyuan/quiz/formats";

const SUBJECT_LINE = /^\s*\[/;
/** Notes on a word's form, origin or field, which are not senses: (go的过去式), <美>, [医]. */
const NOTES = /\s*(?:[(（][^()（）]*[A-Za-z][^()（）]*[)）]|<[^<>]*>|\[[^[\]]*\])\s*/g;
const CLEAN_SENSE = /^(?:[\u3400-\u9fff…、/]|（[\u3400-\u9fff…、/]+）)+$/;
/** WordNet knows only these. Where a word has another part of speech, such as a preposition, that is the common one. */
const OPEN_CLASSES = ["n", "v", "adj", "adv"];
/** A second part of speech is asked about when it is at least this common beside the first. */
const SECOND_SHARE = 0.35;
const LIMITS = { senses: 3, characters: 16 };

/** After a word's first sense, one longer than this is nearly always a rare or figurative one. */
const LONGEST_LATER_SENSE = 5;
const MISPRINTS: Record<string, string> = {
  时侯: "时候",
  守侯: "守候",
  做为: "作为",
  象是: "像是",
  好象: "好像",
  想像: "想象",
  身分: "身份",
  份子: "分子",
  报导: "报道",
  张帖: "张贴",
  重迭: "重叠",
  了望: "瞭望",
  摹仿: "模仿",
  帐单: "账单",
  帐户: "账户",
  帐目: "账目",
  记帐: "记账",
  结帐: "结账",
  查帐: "查账",
  挑畔: "挑衅",
  岐视: "歧视",
  喝采: "喝彩",
  遣责: "谴责",
  撤消: "撤销",
  抵销: "抵消",
  不象: "不像",
  磨擦: "摩擦",
  部份: "部分",
  家俱: "家具",
  藉口: "借口",
  浮燥: "浮躁",
};
const MISPRINT = new RegExp(Object.keys(MISPRINTS).join("|"), "g");

function tidy(line: string): string {
  const spelt = line.replace(MISPRINT, (wrong) => MISPRINTS[wrong] ?? wrong);
  const bare = spelt.replace(NOTES, "").replace(/\.{3,}|…+/g, "…");
  return bare.replace(/\s*[(（]([^()（）]*)[)）] */g, (_, inner) => `（${inner.trim().replace(/[,，;；] */g, "、")}）`);
}

/** A translation's senses by part of speech, and apart from them those that are technical, garbled or slurs. */
export function readTranslation(translation: string): { parts: Part[]; hidden: string[] } {
  const byPos = new Map<string, string[]>();
  const hidden = new Set<string>();
  const lines = translation.split(/(?:\\r)?\\n/);
  const hasGeneralLine = lines.some((line) => !SUBJECT_LINE.test(line));
  for (const line of lines) {
    const technical = hasGeneralLine && SUBJECT_LINE.test(line);
    for (const { pos, senses } of parseMeaning(tidy(line))) {
      for (const sense of senses) {
        if (technical || !CLEAN_SENSE.test(sense) || hasSlur(sense)) hidden.add(sense);
        else byPos.set(pos, [...new Set(byPos.get(pos)).add(sense)]);
      }
    }
  }
  const parts = [...byPos].map(([pos, senses]) => ({ pos, senses }));
  for (const { senses } of parts) for (const sense of senses) hidden.delete(sense);
  return { parts, hidden: [...hidden].filter((sense) => !/[A-Za-z]/.test(sense)) };
}

/** Without the senses that only lengthen an earlier one, as 互相拥抱 does 拥抱, or that are long asides. */
function distinct({ pos, senses }: Part): Part {
  const adds = (sense: string, place: number): boolean =>
    (place === 0 || sense.length <= LONGEST_LATER_SENSE) &&
    !senses.slice(0, place).some((earlier) => stem(earlier).length > 1 && sense.includes(stem(earlier)));
  return { pos, senses: senses.filter(adds) };
}

/** The parts of speech from the most used down, and the few senses to ask with. */
export function rankSenses(parts: Part[], uses: Record<string, number>): { ranked: Part[]; common: Part[] } {
  const most = Math.max(1, ...Object.values(uses));
  const weight = ({ pos }: Part): number =>
    OPEN_CLASSES.includes(pos) || ["", "abbr", "int"].includes(pos) ? (uses[pos] ?? 0) : most + 1;
  // A translation that names no part of speech takes WordNet's commonest.
  const [commonest = ""] = Object.entries(uses).find(([, count]) => count === Math.max(...Object.values(uses))) ?? [];
  const named = parts.map((part) => (part.pos || parts.length > 1 ? part : { ...part, pos: commonest }));
  const ranked = named.toSorted((one, other) => weight(other) - weight(one));
  const [first, second] = ranked;
  const asksSecond = first && second?.pos && weight(second) >= Math.max(2, weight(first) * SECOND_SHARE);
  return { ranked, common: cutMeaning(ranked.slice(0, asksSecond ? 2 : 1).map(distinct), LIMITS) };
}
