// The worker's tasks on verse.
import type { Random } from "@taoyuan/game";
import { Refusal } from "@taoyuan/protocol";
import { type Form, isVerse, type Note, type Piece } from "@taoyuan/protocol/quiz";
import { readPassage } from "@taoyuan/quiz/passages";
import { type Lines, type Poem, type Question, VerseBank } from "@taoyuan/quiz/questions";
import type { PassageOutcome } from "../../passages/feature.ts";
import { library } from "./banks.ts";
import { verseNote } from "./outcomes.ts";

/** A card of a book of mistakes. */
export type VerseCard = { id: string; bank: string; form: Form; key: string; note: Note };

const NOTHING_TO_ASK = {
  zh: "这些句子彼此重复，出不了题",
  en: "These lines only repeat each other, so nothing can be asked",
};

function verseBank(id: string, poems: Poem[] | undefined): VerseBank | null {
  const bank = poems ? library.verse.own(poems) : library.bank(id);
  return bank instanceof VerseBank ? bank : null;
}

function linesOf({ key, note: { front, back } }: VerseCard): Lines {
  return key.startsWith("next ")
    ? { direction: "next", cue: front, answer: back }
    : { direction: "previous", cue: back, answer: front };
}

/** A line of a player's text that is gone, or closed to its reviewer, is asked from the notes of its book. */
function fromNotes(card: VerseCard, due: VerseCard[]): VerseBank {
  const mates = due.filter((each) => each.bank === card.bank && each !== card && isVerse(each.form));
  return library.verse.remembered(
    [card, ...mates].map((each) => {
      const [, author = "", title = ""] = /^(.*?)《(.*)》$/su.exec(each.note.source.zh) ?? [];
      return { ...linesOf(each), title, author };
    }),
  );
}

/** Null if a built-in bank has the line no more. `sample` has the poems of a text that the reviewer may read. */
export function reviewLine(
  card: VerseCard,
  due: VerseCard[],
  sample: string | undefined,
  random: Random,
): Question | null {
  const { bank: id, key, form } = card;
  const bank = verseBank(id, sample && JSON.parse(sample));
  const entry = bank?.find(key, form) ?? null;
  if (bank && entry !== null) return bank.question(entry, form, random);
  return library.bank(id) ? null : { ...fromNotes(card, due).question(0, form, random), key };
}

export const verseTasks = {
  readPassage(text: string): PassageOutcome {
    try {
      const reading = readPassage(text, library.verse.commons());
      const bank = library.verse.own(reading.pieces.map((piece) => ({ ...piece, id: "", kind: "" })));
      if (!bank.size) throw new Refusal("invalid_request", NOTHING_TO_ASK);
      const counts = Object.fromEntries(bank.forms.map((form) => [form, bank.entries(form).length]));
      return {
        ...reading,
        contents: { size: bank.size, pieces: bank.pieces().length, forms: [...bank.forms], counts },
      };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.toJSON() };
      throw error;
    }
  },

  pieces(id: string, poems: Poem[] | undefined): Piece[] {
    return verseBank(id, poems)?.pieces() ?? [];
  },

  /** Those of a bank's cards whose lines read otherwise today, with what they have become. */
  correctedLines(id: string, poems: Poem[] | undefined, cards: VerseCard[]): VerseCard[] {
    const bank = verseBank(id, poems);
    return cards.flatMap((card) => {
      const entry = bank?.follow(linesOf(card), card.form) ?? null;
      if (!bank || entry === null) return [];
      const { poem, ...lines } = bank.lines(entry);
      const [key, note]: [string, Note] = [bank.key(entry), verseNote(lines, poem)];
      const { front, back, source } = card.note;
      const same = key === card.key && note.front === front && note.back === back && note.source.zh === source.zh;
      return same ? [] : [{ ...card, key, note }];
    });
  },
};
