import { type Form, isVerse } from "@taoyuan/protocol/quiz";
import { findPassage } from "../../passages/stored.ts";
import { inTurn } from "../../platform/batches.ts";
import type { Platform } from "../../platform/platform.ts";
import { lockUsers } from "../../platform/statements.ts";
import { library } from "./banks.ts";
import { inWorker } from "./in-worker.ts";
import { cardId } from "./outcomes.ts";
import type { VerseCard } from "./verse-tasks.ts";

type Card = { id: string; bank: string; form: string; key: string; note: unknown };

/** Where the book has the corrected line too, the two cards become one. */
function rewrite({ db }: Platform, userId: string, { id, bank, form, key, note }: VerseCard): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockUsers(tx, { ids: [userId] });
    const newId = cardId(bank, form, key);
    const cards = await tx.reviewCard.findMany({ where: { userId, id: { in: [id, newId] } }, orderBy: { due: "asc" } });
    const [kept, other] = cards;
    if (!kept) return;
    if (other) await tx.reviewCard.deleteMany({ where: { userId, id: other.id } });
    const misses = kept.misses + (other?.misses ?? 0);
    await tx.reviewCard.updateMany({ where: { userId, id: kept.id }, data: { id: newId, key, note, misses } });
  });
}

/**
 * Brings the verse among some cards of a book up to date with the corrections made since, by an upgrade or by a text's
 * owner. Returns whether any card changed.
 */
export async function followVerse(platform: Platform, userId: string, cards: Card[]): Promise<boolean> {
  const verse = cards.filter(({ form }) => isVerse(form as Form)) as VerseCard[];
  let changed = false;
  for (const bank of new Set(verse.map((card) => card.bank))) {
    const isBuiltIn = library.manifest.banks.some(({ id }) => id === bank);
    const passage = isBuiltIn ? null : await inTurn(() => findPassage(platform.db, bank));
    if (!isBuiltIn && !passage) continue;
    const own = verse.filter((card) => card.bank === bank);
    for (const card of await inWorker(platform, "correctedLines", bank, passage?.poems, own)) {
      await inTurn(() => rewrite(platform, userId, card));
      changed = true;
    }
  }
  return changed;
}
