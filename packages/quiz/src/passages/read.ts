import { Refusal } from "@taoyuan/protocol";
import { type PassageReading, passageLimits, type Remark } from "@taoyuan/protocol/passages";
import { sentencesOf } from "../questions/verse-lines.ts";
import { textOf } from "./body.ts";
import { authorIn, Headings, type Known } from "./headings.ts";
import { HAN, MARK, remark, rowsOf } from "./rows.ts";

const COMMENTARY =
  /^[[(〔【]?(?:[译譯]文(?:及注释)?|翻[译譯]|白话译文|[注註][释釋解]|[赏賞简]析|鉴赏|诗意|创作背景|作者简介)[\])〕】]?(?:$|：)|^【(?:译文|注释|赏析)】/;

const reasons = {
  noChinese: {
    zh: "这里只收中文诗文。英文单词请导入词表",
    en: "This takes Chinese poems and passages. English words go in a word list",
  },
  tooShort: {
    zh: "至少要有两句才能出题。请用标点、空格或换行把句子分开",
    en: "It takes two lines to ask a question. Part the lines by punctuation, spaces or line breaks",
  },
  tooMany: {
    zh: `一份诗文最多 ${passageLimits.pieces} 篇，请分成几份`,
    en: `A text has at most ${passageLimits.pieces} pieces; split it into several`,
  },
};

type Draft = { title: string; author: string; rows: string[] };

function draftsOf(rows: string[], known: Known, remarks: Remark[]): Draft[] {
  const headings = new Headings(rows, known);
  let draft: Draft = { title: "", author: "", rows: [] };
  const drafts = [draft];
  let inCommentary = false;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? "";
    if (COMMENTARY.test(row)) {
      if (!inCommentary) remarks.push(remark("commentary", row));
      inCommentary = true;
      continue;
    }
    const author = !draft.author && !inCommentary && authorIn(row, known);
    const heading = author ? null : headings.at(index);
    // Commentary has short rows of its own, so only a sure heading ends it.
    if (heading && (!inCommentary || heading.author || /^《[^》]+》$/.test(row))) {
      draft = { title: heading.title, author: heading.author, rows: [heading.rest] };
      drafts.push(draft);
      index += heading.rows - 1;
      inCommentary = false;
    } else if (author) draft.author = author;
    else if (!inCommentary) draft.rows.push(row);
  }
  return drafts;
}

/** Reads pasted poems or passages. It gives at least one piece of two lines, or throws a `Refusal`. */
export function readPassage(pasted: string, known: Known): PassageReading {
  const remarks: Remark[] = [];
  const rows = rowsOf(pasted, remarks);
  const letters = pasted.match(/\p{L}/gu) ?? [];
  const startsInEnglish = rows.filter((row) => /^[A-Za-z]{2}/.test(row)).length * 2 > rows.length;
  if (letters.length && (!letters.some((letter) => HAN.test(letter)) || startsInEnglish)) {
    throw new Refusal("invalid_request", reasons.noChinese);
  }
  const pieces = draftsOf(rows, known, remarks).flatMap(({ title, author, rows: body }) => {
    const text = textOf(body, remarks);
    if (text.split(MARK).length > 2) return [{ title, author, sentences: sentencesOf(text) }];
    if (text || title) remarks.push(text ? remark("one_line", text) : remark("heading", title));
    return [];
  });
  if (!pieces.length) throw new Refusal("invalid_request", reasons.tooShort);
  if (pieces.length > passageLimits.pieces) throw new Refusal("too_large", reasons.tooMany);
  return { pieces, remarks };
}
