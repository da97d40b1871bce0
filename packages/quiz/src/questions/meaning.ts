/** The senses that a meaning gives under one part of speech, which is "" where it names none. */
export interface Part {
  pos: string;
  senses: string[];
}

const POS_NAMES: Record<string, string> = {
  a: "adj",
  ad: "adv",
  vt: "v",
  vi: "v",
  pl: "n",
  interj: "int",
  modal: "aux",
};
const LABELS = "n|v|vt|vi|a|adj|ad|adv|prep|pron|conj|num|int|interj|art|aux|modal|abbr|pl|phr|det";
// One label, or several such as `vt.& vi.`, bare or in brackets. The first counts.
const LABEL = `[(（[]?(?<![A-Za-z.'-])(${LABELS})[.．](?:\\s*[&/,，]?\\s*(?:${LABELS})[.．])*[)）\\]]?`;
const ANY_LABEL = new RegExp(LABEL);
const LEADING_LABEL = new RegExp(`^${LABEL}`);
const HAN = /[\u3400-\u9fff]/;
const BRACKETED = /[(（[【<][^()（）[\]【】<>]*[)）\]】>]/g;
const OUTSIDE_BRACKETS = "(?![^(（[【]{0,40}[)）\\]】])";
const CHINESE_BREAK = new RegExp(`(?:[;；,，。\\n]|(?<=[\u3400-\u9fff]) +(?=[\u3400-\u9fff]))${OUTSIDE_BRACKETS}`);
const OTHER_BREAK = new RegExp(`[;；\\n]${OUTSIDE_BRACKETS}`);
const NUMBERING = /^(?:[①-⑳]|\d{1,2}[.、)）](?!\d))\s*/;

const posName = (label: string): string => POS_NAMES[label] ?? label;

export function leadingPos(meaning: string): string {
  return posName(LEADING_LABEL.exec(meaning)?.[1] ?? "");
}

export function hasChinese(text: string): boolean {
  return HAN.test(text);
}

function splitSenses(text: string): string[] {
  const pieces = text.split(hasChinese(text) ? CHINESE_BREAK : OTHER_BREAK);
  return pieces.map((piece) => piece.trim().replace(NUMBERING, "")).filter((sense) => /[^\s&/.]/.test(sense));
}

/** Reads a meaning in any of the usual styles, such as `n. 书, 书籍 vt. 预订` or `①书 ②预订`. */
export function parseMeaning(meaning: string): Part[] {
  const pieces = meaning.replace(/[①-⑳]/g, "；").split(ANY_LABEL);
  const parts: Part[] = [];
  for (let place = 0; place < pieces.length; place += 2) {
    const senses = splitSenses(pieces[place] ?? "");
    if (senses.length) parts.push({ pos: posName(pieces[place - 1] ?? ""), senses });
  }
  return parts;
}

export function writeMeaning(parts: Part[]): string {
  return parts.map(({ pos, senses }) => (pos ? `${pos}. ` : "") + senses.join("；")).join(" ");
}

/** A sense without what varies between wordings of it, so that 使高兴, 高兴的 and (很)高兴地 are equal. */
export function stem(sense: string): string {
  const bare = sense.replace(BRACKETED, "").replace(/[\s.…·～~!！?？]/g, "") || sense;
  return bare.replace(/^[使令](?=.)|(?<=.)[的地]$/g, "").toLowerCase();
}

/** The first senses that fit the limits, taking each part of speech's first before any second. Never none. */
export function cutMeaning(parts: Part[], limits: { senses: number; characters: number }): Part[] {
  const kept: Part[] = parts.map(({ pos }) => ({ pos, senses: [] }));
  const stems = new Set<string>();
  let characters = 0;
  for (let rank = 0; rank < limits.senses; rank++) {
    for (const [place, { senses }] of parts.entries()) {
      const sense = senses[rank];
      if (sense === undefined || stems.size === limits.senses || stems.has(stem(sense))) continue;
      if (stems.size && characters + sense.length > limits.characters) continue;
      stems.add(stem(sense));
      characters += sense.length;
      kept[place]?.senses.push(sense);
    }
  }
  return kept.filter(({ senses }) => senses.length);
}
