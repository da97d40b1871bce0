import type { Poem } from "@taoyuan/quiz/questions";
import { pinyin } from "pinyin-pro";

/** The endings of syllables that rhyme to a modern ear (十三辙). The first that fits counts. */
const RHYMES = [
  /ang$/,
  /ng$/,
  /an$/,
  /n$/,
  /ai$/,
  /[eu]i$/,
  /ao$/,
  /ou$|iu$/,
  /a$/,
  /[iuüy]e$/,
  /[oe]$/,
  /i$|ü$|[jqxy]u$|er$/,
  /u$/,
];

/** The characters that end the poems' lines, a string for each rhyme. */
export function rhymesOf(poems: Poem[]): string[] {
  const endings = new Set(poems.flatMap(({ sentences }) => sentences.join("").match(/.(?=[，。？！；：])/gu) ?? []));
  const rhymeOf = (character: string): number => {
    const syllable = pinyin(character, { toneType: "none" });
    return RHYMES.findIndex((rhyme) => rhyme.test(syllable));
  };
  const groups = RHYMES.map((): string[] => []);
  for (const character of endings) groups[rhymeOf(character)]?.push(character);
  return groups.map((group) => group.join(""));
}
