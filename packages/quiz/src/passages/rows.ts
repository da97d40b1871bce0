// Pasted text as plain rows: without what a web page, a PDF or a textbook's margin adds to a poem.
import type { Remark, RemarkReason } from "@taoyuan/protocol/passages";

export const HAN = /\p{Script=Han}/u;
export const MARK = /[，。？！；：]/;

const QUOTED = 20;
/** A PDF gives radicals for the characters that look like them. NFKC undoes only the traditional ones. */
const RADICALS =
  "⺠民⻄西⻅见⻆角⻉贝⻋车⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻬齐⻮齿⻰龙⻳龟⼾户";
const WIDE: Record<string, string> = { ",": "，", ".": "。", "?": "？", "!": "！", ";": "；", ":": "：" };

export const remark = (reason: RemarkReason, text: string): Remark => ({
  reason,
  text: [...text].slice(0, QUOTED).join(""),
});

function plain(row: string): string {
  return (
    row
      // Marks of footnotes, before NFKC makes digits of them.
      .replace(/[\u2460-\u249b\u24eb-\u24fe\u2776-\u2793\u3251-\u325f\u32b1-\u32bf¹²³⁰⁴-⁹]/g, "")
      .replace(/[\u2e80-\u2ef3⼾]/g, (form) =>
        RADICALS.includes(form) ? RADICALS.charAt(RADICALS.indexOf(form) + 1) : form,
      )
      .normalize("NFKC")
      .replace(/[\s|]+/g, " ")
      .replace(/[\p{Default_Ignorable_Code_Point}\p{Cc}*#>`_"'“”‘’「」『』]|[[(〔【]\d+[\])〕】]/gu, "")
      .replace(/^ ?\d{1,3}[.、)](?!\d) ?/, "")
      .replace(/[・•‧]/g, "·")
      .replace(/\.{2,}/g, "。")
      .replace(/[,?!;]|(?<!\d)[.:]|[.:](?!\d)/g, (mark) => WIDE[mark] ?? mark)
      .trim()
  );
}

/** A slash parts lines where it stands between spaces or in a row without punctuation, and else marks a pause. */
function withoutSlashes(row: string): string {
  const parts = row.split("/");
  const arePauses = MARK.test(row) || parts.some((part) => part.trim().length < 4);
  return row.replace(/ \/ /g, " ").replaceAll("/", arePauses ? "" : " ");
}

/** Some layouts put a space after every character. */
const closedUp = (row: string): string =>
  row.replace(/(?<=^| )(?:[^ A-Za-z] ){3,}[^ A-Za-z](?= |$)/gu, (spaced) => spaced.replaceAll(" ", ""));

/** An empty row stands for a gap between stanzas or poems. */
export function rowsOf(text: string, remarks: Remark[]): string[] {
  const rows = text.split(/\r\n?|[\n\v\f\u0085\u2028\u2029]/).flatMap((pasted) => {
    const row = closedUp(withoutSlashes(plain(pasted)));
    if (HAN.test(row)) return [row];
    if (!/\p{L}/u.test(row)) return [""];
    remarks.push(remark("not_chinese", pasted.trim()));
    return [];
  });
  const joined = rows.join("\n").trim();
  const isDoubleSpaced = !/.\n./u.test(joined);
  return (isDoubleSpaced ? joined.replaceAll("\n\n", "\n") : joined).replace(/\n{3,}/g, "\n\n").split("\n");
}
