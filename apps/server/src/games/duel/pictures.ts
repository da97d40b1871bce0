import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Refusal } from "@taoyuan/protocol";
import { CARD_COUNT } from "@taoyuan/protocol/duel";
import type { FastifyInstance } from "fastify";
import type { Packs } from "./packs.ts";

/** Opened by itself, a picture can run nothing and load nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

const TYPES = { svg: "image/svg+xml", webp: "image/webp", png: "image/png", jpg: "image/jpeg" };

type Subject = "hero" | "card";

/** A hero's or card's picture is the file of its id, with or without hyphens for underscores, in its pack's folder. */
export function findPicture(folder: string, id: string): { file: string; ending: string; type: string } | undefined {
  return [id.replaceAll("_", "-"), id]
    .flatMap((stem) =>
      Object.entries(TYPES).map(([ending, type]) => ({ file: join(folder, `${stem}.${ending}`), ending, type })),
    )
    .find(({ file }) => existsSync(file));
}

export class Pictures {
  /** By file name, which has a hash of the picture, so that a browser keeps it for good. */
  readonly #pictures = new Map<string, { type: string; plain: Buffer; zipped?: Buffer }>();
  readonly #paths = new Map<`${Subject} ${string}`, string>();

  constructor({ rules, folders }: Packs) {
    for (const { id: pack, heroes, cards = [], modes = [] } of rules.packs.values()) {
      const folder = folders.get(pack) ?? "";
      for (const { id } of [...heroes, ...modes.flatMap(({ bosses = [] }) => bosses)]) this.#add("hero", id, folder);
      for (const { rule } of cards) if (!isClassic(rules, rule.id)) this.#add("card", rule.id, folder);
    }
  }

  #add(subject: Subject, id: string, folder: string): void {
    const found = findPicture(folder, id);
    if (!found) return;
    const plain = readFileSync(found.file);
    const name = `${id}-${createHash("sha256").update(plain).digest("hex").slice(0, 10)}.${found.ending}`;
    this.#paths.set(`${subject} ${id}`, `/portraits/${name}`);
    this.#pictures.set(name, { type: found.type, plain });
  }

  pathOf(subject: Subject, id: string): string | undefined {
    return this.#paths.get(`${subject} ${id}`);
  }

  serve(app: FastifyInstance): void {
    app.get<{ Params: { name: string } }>("/portraits/:name", ({ params, headers }, reply) => {
      const picture = this.#pictures.get(params.name);
      if (!picture) throw new Refusal("not_found");
      reply.type(picture.type).headers({
        "cache-control": "public, max-age=31536000, immutable",
        "content-security-policy": POLICY,
        vary: "accept-encoding",
      });
      if (picture.type !== TYPES.svg || !headers["accept-encoding"]?.includes("gzip")) return picture.plain;
      picture.zipped ??= gzipSync(picture.plain);
      reply.header("content-encoding", "gzip");
      return picture.zipped;
    });
  }
}

/** A pack may add copies of a classic card, which keeps the look that it has in every other game. */
function isClassic({ cards }: Packs["rules"], kind: string): boolean {
  return cards.slice(0, CARD_COUNT).some((card) => card?.name === kind);
}
