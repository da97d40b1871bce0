import { type Account, closeCodes, Refusal, type Session, tidyName } from "@taoyuan/protocol";
import { logActivity } from "../activity/activity.ts";
import type { User } from "../generated/client.ts";
import { DAY } from "../platform/calendar.ts";
import { isDuplicate, type Tx } from "../platform/database/database.ts";
import { newId } from "../platform/ids.ts";
import type { Platform } from "../platform/platform.ts";
import { endLinks, spendLink } from "./links.ts";
import { nameKeys } from "./name-keys.ts";
import { Passwords } from "./passwords.ts";
import { Tokens } from "./tokens.ts";

export function toAccount({ id, name, passwordHash, admin }: User): Account {
  return { id, name, guest: passwordHash === null, admin };
}

function refuseTakenName(error: unknown): never {
  throw isDuplicate(error) ? new Refusal("name_taken") : error;
}

export class Accounts {
  readonly #platform: Platform;
  readonly #tokens: Tokens;
  readonly #passwords: Passwords;

  private constructor(platform: Platform, tokens: Tokens) {
    this.#platform = platform;
    this.#tokens = tokens;
    this.#passwords = new Passwords(platform.config.BCRYPT_COST, platform.rates.enabled);
  }

  static async open(platform: Platform): Promise<Accounts> {
    return new Accounts(platform, await Tokens.open(platform.db, platform.config.JWT_SECRET));
  }

  /** Without a password it makes a guest. */
  async register(name: string, password: string | null): Promise<Session> {
    const { db } = this.#platform;
    const keys = nameKeys(name);
    // Only to answer before the slow hash. The constraints settle a race.
    if (await db.user.count({ where: { OR: [{ nameKey: keys.nameKey }, { lookKey: keys.lookKey }] } })) {
      throw new Refusal("name_taken");
    }
    const passwordHash = password === null ? null : await this.#passwords.hash(password);
    const user = await db.user.create({ data: { id: newId(), name, ...keys, passwordHash } }).catch(refuseTakenName);
    await logActivity(db, "registered", { actorId: user.id });
    return this.#session(user);
  }

  async login(name: string, password: string): Promise<Session> {
    const user = await this.named(name);
    if (!user || user.leaving || !(await this.#passwords.matches(password, user.passwordHash)))
      throw new Refusal("bad_credentials");
    if (user.banned) throw new Refusal("banned");
    return this.#session(user);
  }

  async authenticate(token: string): Promise<Account> {
    const { db } = this.#platform;
    const { id, tokenVersion, login, expired } = this.#tokens.verify(token);
    const user = await db.user.findUnique({ where: { id, tokenVersion, endedLogins: { none: { login } } } });
    // A guest has nothing but the token, so theirs lasts as long as the account.
    if (!user || (expired && user.passwordHash)) throw new Refusal("unauthorized");
    if (user.banned) throw new Refusal("banned");
    if (Math.abs(Date.now() - user.seenAt.getTime()) > DAY)
      await db.user.updateMany({ where: { id: user.id }, data: { seenAt: new Date() } });
    return toAccount(user);
  }

  loginOf(token: string): string {
    return this.#tokens.verify(token).login;
  }

  /** Ends the token, and those that it was renewed from or into. */
  async logOut(caller: Account, token: string): Promise<void> {
    const { db, hub } = this.#platform;
    const login = this.loginOf(token);
    // A guest has one login, whose tokens would outlast a row of ended logins.
    if (caller.guest) await db.user.update({ where: { id: caller.id }, data: { tokenVersion: { increment: 1 } } });
    else await db.endedLogin.createMany({ data: { userId: caller.id, login }, skipDuplicates: true });
    hub.disconnect(caller.id, closeCodes.signedOut, caller.guest ? undefined : login);
  }

  named(typed: string): Promise<User | null> {
    return this.#platform.db.user.findUnique({ where: { nameKey: nameKeys(tidyName(typed)).nameKey } });
  }

  /** A guest has no password to confirm. */
  async confirmPassword(id: string, attempt: string | undefined): Promise<void> {
    const { passwordHash } = await this.#platform.db.user.findUniqueOrThrow({ where: { id } });
    if (passwordHash && !(await this.#passwords.matches(attempt ?? "", passwordHash)))
      throw new Refusal("bad_credentials");
  }

  /** A later expiry for a token that is still good. */
  renewToken(token: string): string {
    return this.#tokens.sign(this.#tokens.verify(token));
  }

  changePassword(id: string, password: string): Promise<Session> {
    return this.#setPassword(password, async () => id);
  }

  resetPassword(code: string, password: string): Promise<Session> {
    return this.#setPassword(
      password,
      async (tx) => (await spendLink(tx, code)) ?? Promise.reject(new Refusal("link_expired")),
    );
  }

  /** A random password for each of these, for someone to hand out. */
  async issuePasswords<Holder>(holders: Holder[]): Promise<{ holder: Holder; password: string; hash: string }[]> {
    const issued = [];
    // One at a time, so that logins get their turns.
    for (const holder of holders) issued.push({ holder, ...(await this.#passwords.issue()) });
    return issued;
  }

  async rename(tx: Tx, id: string, name: string): Promise<void> {
    await tx.user.update({ where: { id }, data: { name, ...nameKeys(name) } }).catch(refuseTakenName);
  }

  async #setPassword(password: string, whose: (tx: Tx) => Promise<string>): Promise<Session> {
    const { db, hub } = this.#platform;
    const passwordHash = await this.#passwords.hash(password);
    const user = await db.$transaction(async (tx) => {
      const id = await whose(tx);
      await endLinks(tx, id);
      return tx.user.update({ where: { id, leaving: false }, data: { passwordHash, tokenVersion: { increment: 1 } } });
    });
    hub.disconnect(user.id, closeCodes.signedOut);
    return this.#session(user);
  }

  #session(user: User): Session {
    return { token: this.#tokens.sign({ ...user, login: newId() }), user: { id: user.id, name: user.name } };
  }
}
