import { type Collection, cardBacks, Refusal } from "@taoyuan/protocol";
import type { Db, Tx } from "../platform/database/database.ts";
import { lockUsers } from "../platform/statements.ts";
import { DEFAULT_CARD_BACK, levelOf, type Unlock } from "./progress.ts";

type Kind = "hero" | "card_back";

/** For null, what a new account has. */
export async function collectionOf(db: Tx, unlocks: Unlock[], userId: string | null): Promise<Collection> {
  const purse = userId ? await db.purse.findUnique({ where: { userId } }) : null;
  const purchases = purse
    ? await db.ledgerEntry.findMany({ where: { userId: purse.userId, kind: { in: ["hero", "card_back"] } } })
    : [];
  const bought = (kind: Kind, id: string): boolean =>
    purchases.some((entry) => entry.kind === kind && entry.subject === id);
  const level = levelOf(purse?.xp ?? 0);
  return {
    heroes: unlocks.map((hero) => ({ ...hero, owned: hero.level <= level || bought("hero", hero.id) })),
    cardBacks: Object.entries(cardBacks).map(([id, { price }]) => ({
      id,
      price,
      owned: !price || bought("card_back", id),
    })),
    cardBack: purse?.cardBack ?? DEFAULT_CARD_BACK,
    level,
    coins: purse?.coins ?? 0,
  };
}

export async function ownedHeroes(db: Db, unlocks: Unlock[], userId: string): Promise<string[]> {
  return (await collectionOf(db, unlocks, userId)).heroes.filter(({ owned }) => owned).map(({ id }) => id);
}

async function findItem(
  db: Tx,
  unlocks: Unlock[],
  userId: string,
  kind: Kind,
  id: string,
): Promise<{ owned: boolean; price: number }> {
  const { heroes, cardBacks: backs } = await collectionOf(db, unlocks, userId);
  const item = (kind === "hero" ? heroes : backs).find((each) => each.id === id);
  if (!item) throw new Refusal("not_found");
  return item;
}

export async function buy(db: Db, unlocks: Unlock[], userId: string, kind: Kind, id: string): Promise<void> {
  await db.$transaction(async (tx) => {
    await lockUsers(tx, { ids: [userId] });
    const { owned, price } = await findItem(tx, unlocks, userId, kind, id);
    if (owned) throw new Refusal("already_owned");
    const [purse] = await tx.purse.updateManyAndReturn({
      where: { userId, coins: { gte: price } },
      data: { coins: { decrement: price } },
    });
    if (!purse) throw new Refusal("not_enough_coins");
    await tx.ledgerEntry.create({ data: { userId, kind, subject: id, xp: 0, coins: -price, xpAfter: purse.xp } });
  });
}

export async function useCardBack(db: Db, userId: string, cardBack: string): Promise<void> {
  if (!(await findItem(db, [], userId, "card_back", cardBack)).owned)
    throw new Refusal("forbidden", "you don't own that card back");
  await db.purse.upsert({ where: { userId }, create: { userId, cardBack }, update: { cardBack } });
}
