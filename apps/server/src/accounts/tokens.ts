import { createHash, createSecretKey, type KeyObject } from "node:crypto";
import { Refusal } from "@taoyuan/protocol";
import jwt from "jsonwebtoken";
import { z } from "zod";
import { DAY, SECOND } from "../platform/calendar.ts";
import type { Db } from "../platform/database/database.ts";
import { storedSecret } from "../platform/stored-secret.ts";

export const TOKEN_LIFE_MS = 90 * DAY;

const Claims = z.object({ sub: z.string(), ver: z.int(), exp: z.number(), sid: z.string().optional() });

export interface Holder {
  id: string;
  tokenVersion: number;
  /** Names the login, which a renewed token shares with the one before it. */
  login: string;
}

export class Tokens {
  readonly #key: KeyObject;

  private constructor(secret: string) {
    this.#key = createSecretKey(Buffer.from(secret));
  }

  static async open(db: Db, secret: string | undefined): Promise<Tokens> {
    return new Tokens(secret ?? (await storedSecret(db, "jwt_secret")));
  }

  sign({ id, tokenVersion, login }: Holder): string {
    return jwt.sign({ ver: tokenVersion, sid: login }, this.#key, {
      algorithm: "HS256",
      subject: id,
      expiresIn: TOKEN_LIFE_MS / SECOND,
    });
  }

  /** Whether an expired token still serves depends on the account. */
  verify(token: string): Holder & { expired: boolean } {
    try {
      const claims = Claims.parse(jwt.verify(token, this.#key, { algorithms: ["HS256"], ignoreExpiration: true }));
      // Devices hold tokens from 0.1.0, which name no login.
      const login = claims.sid ?? createHash("sha256").update(token).digest("base64url");
      return { id: claims.sub, tokenVersion: claims.ver, login, expired: claims.exp * SECOND <= Date.now() };
    } catch {
      throw new Refusal("unauthorized");
    }
  }
}
