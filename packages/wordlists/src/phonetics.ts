import { HAN, IPA, isOnlyChinese, STARTS_WITH_PART, withoutRemarks } from "./patterns.ts";
import { LONGEST_ENTRY } from "./rows.ts";

const SQUARE = "[[［【〔]([^[\\]［］【】〔〕]{0,100})[\\]］】〕]";
const SLASHED = "[/／]([^/／[\\]]{0,100})[/／]";
/** Round brackets inside a phonetic, as in bʌt(ə)n, are part of it. */
const ROUND = "(?<![\\p{Ll}ˈˌː])[(（{]([^()（）{}[\\]/]{1,100})[)）}](?!\\p{Ll})";
const BRACKETED = `(?:(?:[英美]式?|(?<= )(?:UK|US|BrE|N?AmE))[:：]?\\s*)?(?:${SQUARE}|${SLASHED}|${ROUND})`;

const MOST_BRACKETS = 12;

/** Says which of two sounds is which, as in "强ðæn, 弱ðən". */
const SOUND_LABEL = /[强弱重轻英美][读式音]?|或|又[读作]?|亦作/g;
const GRAMMAR =
  /^(?:[CUTI]\b[ ,/&]*)+$|^[\d\s]+$|\b[a-z]+\.(?:\s|$)|^(?:BrE|N?AmE|US|UK|(?:in)?formal|(?:un|in)?(?:countable|transitive)|plural|singular)\b/;

/** "[neɪm]", "[pen]", "[5Apl]" and "[]" are for sounds; "[C]", "[pl.]" and "[美]" are labels. */
function soundsLike(inside: string): boolean {
  const unlabelled = inside.replace(SOUND_LABEL, " ").trim();
  if (HAN.test(unlabelled)) return IPA.test(unlabelled) && !/\p{Script=Han}{4}/u.test(unlabelled);
  if (!unlabelled) return !inside.trim();
  return IPA.test(unlabelled) || (/[a-z?]/i.test(unlabelled) && unlabelled.length > 1 && !GRAMMAR.test(unlabelled));
}

/** "he/she/it" and "colour / color /ˈkʌlə/" offer a choice of words. */
function isChoice(before: string, inside: string, after: string): boolean {
  if (IPA.test(inside) || STARTS_WITH_PART.test(after)) return false;
  const standsApart = /\s$/.test(before) && inside === inside.trim() && /^(?:\s|$)/.test(after);
  return !standsApart && /^\s*[a-z]|^\.|^[^\s/\p{Script=Han}][^/\p{Script=Han}]*\//iu.test(after);
}

export type Found = { before: string; phonetic: string; after: string };

function* candidates(text: string): Generator<Found, void> {
  const pattern = new RegExp(BRACKETED, "gu");
  for (let tries = 0; tries < MOST_BRACKETS; tries++) {
    const match = pattern.exec(text);
    if (!match) return;
    const [whole, square, slashed, round] = match;
    const inside = square ?? slashed ?? round ?? "";
    const [before, after] = [text.slice(0, match.index), text.slice(match.index + whole.length)];
    const fits = round ? IPA.test(round) : slashed === undefined || !isChoice(before, slashed, after);
    if (fits && soundsLike(inside)) yield { before, phonetic: inside.trim(), after };
    // Its closing slash may open the phonetic.
    else pattern.lastIndex = match.index + 1;
  }
}

/** Whether it is the sound of the word, and not of something that the meaning mentions. */
function belongsToWord({ before, phonetic, after }: Found): boolean {
  if (/[(（][^)）]*$/.test(before) && /[)）]/.test(after)) return false;
  const outside = withoutRemarks(before);
  if (!HAN.test(outside)) return true;
  return IPA.test(phonetic) && !after.trim() && isOnlyChinese(outside.slice(outside.search(HAN)));
}

/** The word's phonetic in brackets or slashes, with the text on each side. A second one right after it is left out. */
export function findPhonetic(text: string): Found | null {
  if (!/[[［【〔/／(（{]/.test(text) || text.length > LONGEST_ENTRY) return null;
  let found: Found | null = null;
  for (const candidate of candidates(text)) {
    if (found) {
      const between = candidate.before.slice(text.length - found.after.length);
      return /[^\s,，;；]/.test(between) ? found : { ...found, after: candidate.after };
    }
    if (belongsToWord(candidate)) found = candidate;
  }
  return found;
}

const WRAPPED = new RegExp(`(?:[英美]式?[:：]?\\s*)?(?:${SQUARE}|${SLASHED})`, "g");

/** A phonetic's cell without its brackets or slashes. */
export function barePhonetic(cell: string): string {
  return cell.replace(WRAPPED, (_, square?: string, slashed?: string) => (square ?? slashed ?? "").trim());
}

export function isPhonetic(cell: string): boolean {
  const bare = barePhonetic(cell);
  if (HAN.test(bare.replace(SOUND_LABEL, ""))) return false;
  return IPA.test(cell) || (bare !== cell && /^[[［【〔/／英美]/.test(cell)) || /^'\w|\w[:?]\w/.test(cell);
}
