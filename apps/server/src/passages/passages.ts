import { Refusal } from "@taoyuan/protocol";
import { type Passage, type PassagePiece, type PassageSummary, passageLimits } from "@taoyuan/protocol/passages";
import type { Poem } from "@taoyuan/quiz/questions";
import type { Prisma, Passage as Row } from "../generated/client.ts";
import { inTurn } from "../platform/batches.ts";
import type { Db } from "../platform/database/database.ts";
import { newId } from "../platform/ids.ts";
import { lockUsers } from "../platform/statements.ts";
import type { Switches } from "../switches/switches.ts";
import { mayRead, type PassageContents, screenPassage } from "./stored.ts";

const reasons = {
  gone: { zh: "找不到这份诗文：它可能已被删除，或没有分享", en: "That text is gone, or is not shared" },
  noRoom: {
    zh: `每个账号最多保存 ${passageLimits.perAccount} 份诗文，请先删除一些`,
    en: `An account keeps up to ${passageLimits.perAccount} texts; delete some first`,
  },
  changed: {
    zh: "这份诗文刚在别处改过，你的修改没有保存",
    en: "The text has just been changed elsewhere, so your change was not saved",
  },
};

/** A pasted text, with what was read from it. */
export type Read = { text: string; pieces: PassagePiece[]; contents: PassageContents };

const poemsOf = (row: Row): Poem[] => row.poems as unknown as Poem[];

function summary(row: Pick<Row, "id" | "name" | "shared" | "contents" | "createdAt">): PassageSummary {
  const { id, name, shared, contents, createdAt } = row;
  return { id, name, size: (contents as PassageContents).size, shared, createdAt: createdAt.getTime() };
}

/** What the reader left out of a text was never screened, so only the owner gets that. */
function whole(row: Row, readerId: string | null): Passage {
  const mine = row.ownerId === readerId;
  const pieces = poemsOf(row).map(({ title, author, sentences }) => ({ title, author, sentences }));
  return { ...summary(row), mine, version: row.version, text: mine ? row.text : null, pieces };
}

/** A corrected piece keeps its id, which homework may have stored. It is known by its opening or by its title. */
function identify(pieces: PassagePiece[], before: Poem[]): Poem[] {
  const ids = new Map<PassagePiece, string>();
  const free = new Set(before);
  for (const nameOf of [({ sentences }: PassagePiece) => sentences[0], ({ title }: PassagePiece) => title]) {
    for (const piece of pieces.filter((each) => !ids.has(each))) {
      const old = [...free].find((poem) => nameOf(poem) === nameOf(piece));
      if (old && free.delete(old)) ids.set(piece, old.id);
    }
  }
  return pieces.map((piece) => ({ id: ids.get(piece) ?? newId(), kind: "", ...piece }));
}

const columns = (
  { text, contents }: Read,
  poems: Poem[],
): Pick<Prisma.PassageCreateInput, "text" | "poems" | "contents"> => ({
  text,
  contents,
  poems: poems.map((poem) => ({ ...poem })),
});

/** Players' own poems and passages. */
export class Passages {
  readonly #db: Db;
  readonly #switches: Switches;

  constructor(db: Db, switches: Switches) {
    this.#db = db;
    this.#switches = switches;
  }

  async save(ownerId: string, name: string, read: Read): Promise<Passage> {
    this.#switches.requireDecent(name);
    const data = { id: newId(), ownerId, name, ...columns(read, identify(read.pieces, [])) };
    const row = await this.#db.$transaction(async (tx) => {
      // Two at once must not both take the last room.
      await lockUsers(tx, { ids: [ownerId] });
      const held = await tx.passage.count({ where: { ownerId } });
      if (held >= passageLimits.perAccount) throw new Refusal("limit_reached", reasons.noRoom);
      return tx.passage.create({ data });
    });
    return whole(row, ownerId);
  }

  async ownedBy(ownerId: string): Promise<PassageSummary[]> {
    const select = { id: true, name: true, shared: true, contents: true, createdAt: true };
    return (await this.#db.passage.findMany({ where: { ownerId }, select, orderBy: { createdAt: "desc" } })).map(
      summary,
    );
  }

  async open(id: string, readerId: string | null): Promise<Passage> {
    const row = await this.#db.passage.findUnique({ where: { id } });
    if (!row || !mayRead(row, readerId)) throw new Refusal("not_found", reasons.gone);
    return whole(row, readerId);
  }

  async correct(id: string, ownerId: string, read: Read, version: number | undefined): Promise<Passage> {
    return this.#update(id, ownerId, (row) => {
      if (version !== undefined && version !== row.version) throw new Refusal("stale_version", reasons.changed);
      const poems = identify(read.pieces, poemsOf(row));
      if (row.shared) screenPassage(this.#switches, row.name, poems);
      return { ...columns(read, poems), version: row.version + 1 };
    });
  }

  async change(id: string, ownerId: string, changes: { name?: string; shared?: boolean }): Promise<Passage> {
    return this.#update(id, ownerId, (row) => {
      if (changes.name) this.#switches.requireDecent(changes.name);
      if (changes.shared) screenPassage(this.#switches, changes.name ?? row.name, poemsOf(row));
      return changes;
    });
  }

  async remove(id: string, ownerId: string): Promise<void> {
    const { count } = await this.#db.passage.deleteMany({ where: { id, ownerId } });
    if (!count) throw new Refusal("not_found", reasons.gone);
  }

  async exportAll(ownerId: string): Promise<Passage[]> {
    const all: Passage[] = [];
    for (const { id } of await this.ownedBy(ownerId)) {
      const row = await inTurn(() => this.#db.passage.findUnique({ where: { id } }));
      if (row) all.push(whole(row, ownerId));
    }
    return all;
  }

  /** The lock keeps a correction and a sharing from passing each other unscreened. */
  #update(id: string, ownerId: string, changeOf: (row: Row) => Prisma.PassageUpdateInput): Promise<Passage> {
    return this.#db.$transaction(async (tx) => {
      await lockUsers(tx, { ids: [ownerId] });
      const row = await tx.passage.findUnique({ where: { id, ownerId } });
      const [changed] = row ? await tx.passage.updateManyAndReturn({ where: { id }, data: changeOf(row) }) : [];
      if (!changed) throw new Refusal("not_found", reasons.gone);
      return whole(changed, ownerId);
    });
  }
}
