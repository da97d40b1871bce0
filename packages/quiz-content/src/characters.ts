import { Converter } from "opencc-js/t2cn";

const HAN = { first: 0x3400, last: 0x9fff };
/** What an input method offers for characters that few can type, and forms that OpenCC takes elsewhere. */
const ALSO = { 䜩: "宴", 巘: "𪩘", 余: "馀", 沉: "沈", 仿: "彷", 佛: "彿", 澄: "澂" };

/** The traditional forms of each simplified character, with those of Taiwan and Hong Kong. */
export function traditionalForms(): Record<string, string> {
  const all = Array.from({ length: HAN.last - HAN.first + 1 }, (_, place) => String.fromCodePoint(HAN.first + place));
  const forms: Record<string, string> = { ...ALSO };
  for (const from of ["t", "tw", "hk"] as const) {
    // The spaces keep the characters from being read as words.
    const simplified = Converter({ from, to: "cn" })(all.join(" ")).split(" ");
    for (const [place, form] of all.entries()) {
      const simple = simplified[place] ?? form;
      if (simple !== form && !forms[simple]?.includes(form)) forms[simple] = (forms[simple] ?? "") + form;
    }
  }
  return forms;
}
