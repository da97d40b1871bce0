import { createSecretKey, type KeyObject } from "node:crypto";
import { Refusal } from "@taoyuan/protocol";
import jwt from "jsonwebtoken";
import { z } from "zod";
import { DAY, SECOND } from "../platform/calendar.ts";
import type { Db } from "../platform/database/database.ts";
import { storedSecret } from "../platform/stored-secret.ts";

/** A guest has nothing but the token, so the account lasts as long after its last use. */
export const TOKEN_LIFE_MS = 90 * DAY;

const Claims = z.object({ sub: z.string(), ver: z.int(), exp: z.number() });

export class Tokens {
  readonly #key: KeyObject;

  private constructor(secret: string) {
    this.#key = createSecretKey(Buffer.from(secret));
  }

  static async open(db: Db, secret: string | undefined): Promise<Tokens> {
    return new Tokens(secret ?? (await storedSecret(db, "jwt_secret")));
  }

  sign({ id, tokenVersion }: { id: string; tokenVersion: number }): string {
    return jwt.sign({ ver: tokenVersion }, this.#key, {
      algorithm: "HS256",
      subject: id,
      expiresIn: TOKEN_LIFE_MS / SECOND,
    });
  }

  verify(token: string): { id: string; tokenVersion: number } {
    try {
      const { sub, ver } = Claims.parse(jwt.verify(token, this.#key, { algorithms: ["HS256"] }));
      return { id: sub, tokenVersion: ver };
    } catch {
      throw new Refusal("unauthorized");
    }
  }
}
