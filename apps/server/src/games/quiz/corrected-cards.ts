import type { Form } from "@taoyuan/protocol/quiz";
import type { Sql } from "../../platform/database/sql.ts";
import type { Values } from "../../platform/database/statement.ts";
import { lockUsers } from "../../platform/statements.ts";
import type { Stored } from "../../wordlists/parts.ts";
import { cardId } from "./outcomes.ts";
import type { Rewording } from "./rewording.ts";
import { putCards, readListCards, removeCards } from "./statements.ts";

type Card = Values<typeof readListCards.definition.gives>;

/** What one version of a list makes of some words. False for one whose cards are to stay as they are. */
export type Rewordings = Map<string, Rewording | false>;

/** A corrected word may have become a phrase, or the other way round. Its card then takes the nearest form. */
function formAmong(forms: Form[], old: Form): Form {
  const nearest: Form[] = old.endsWith("_meaning")
    ? ["word_meaning", "phrase_meaning"]
    : ["meaning_word", "meaning_phrase"];
  return [old, ...nearest].find((form) => forms.includes(form)) ?? old;
}

function reworded(card: Card, { note, forms }: Rewording): Card {
  const [key, form] = [note.front, formAmong(forms, card.form)];
  return {
    ...card,
    id: cardId(card.bank, form, key),
    key,
    form,
    note: { ...note, source: card.note.source },
  };
}

/** Two spellings of one word become one card, which is due when the sooner was. */
function merged(one: Card, other: Card): Card {
  const { memory, due } = other.due < one.due ? other : one;
  return { ...one, memory, due, misses: one.misses + other.misses };
}

/** Brings the user's cards of these words up to this version of their list. */
export async function correctCards(tx: Sql, userId: string, list: Stored, found: Rewordings): Promise<void> {
  await lockUsers(tx, { ids: [userId] });
  const spellings = [...found].flatMap(([word, now]) => (now ? [word, now.note.front] : word));
  const old = await readListCards(tx, { userId, listId: list.id, words: spellings });
  const cards = new Map<string, Card>();
  for (const card of old) {
    const now = found.get(card.key);
    const isBehind = now !== undefined && (card.listVersion ?? 0) < list.version;
    const corrected = isBehind ? { ...(now ? reworded(card, now) : card), listVersion: list.version } : card;
    const twin = cards.get(corrected.id);
    cards.set(corrected.id, !twin ? corrected : isBehind ? merged(corrected, twin) : merged(twin, corrected));
  }
  const ids = old.map(({ id }) => id).filter((id) => !cards.has(id));
  if (ids.length) await removeCards(tx, { userId, ids });
  await putCards(tx, { cards: JSON.stringify([...cards.values()]) });
}
