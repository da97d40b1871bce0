import { type accountRoutes, Refusal, type Session, tidyName } from "@taoyuan/protocol";
import type { Handlers } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import type { Switches } from "../switches/switches.ts";
import type { Accounts } from "./accounts.ts";
import type { Departures } from "./departures.ts";
import { readBirthday, readEmail, readPhone } from "./details.ts";
import { nameKeys } from "./name-keys.ts";
import type { SignUps } from "./sign-ups.ts";

const DETAILS = {
  birthday: true,
  gender: true,
  phone: true,
  email: true,
  directMessages: true,
  challenges: true,
  botSpeed: true,
} as const;

/** Leaves a detail alone if it wasn't sent, and clears it if it is blank. */
function readDetail(typed: string | null | undefined, read: (typed: string) => string): string | null | undefined {
  if (typed === undefined) return undefined;
  return typed?.trim() ? read(typed) : null;
}

interface Needs {
  accounts: Accounts;
  signUps: SignUps;
  departures: Departures;
  switches: Switches;
  /** Gives up the person's place in the queue, and their seat as soon as no game needs it. */
  stepOut(userId: string): Promise<void>;
  /** Has the person's table offered anew, since a password may make it rated. */
  renewTerms(userId: string): Promise<void>;
  /** Groups' codes, of which an admin may let some serve as invitations. */
  door: {
    invites(code: string): Promise<boolean>;
    join(userId: string, code: string, alias: null): Promise<unknown>;
  };
}

export function accountHandlers(
  { db, rates, calendar, chores }: Platform,
  { accounts, signUps, departures, switches, stepOut, renewTerms, door }: Needs,
): Pick<Handlers, keyof typeof accountRoutes> {
  const logins = rates.define("login", { times: 300, seconds: 60 });
  // Counted for each address too, so that a stranger elsewhere can't easily lock a player out.
  const guessesFromOnePlace = rates.define("guess", { times: 10, seconds: 300 });
  const guessesFromAnywhere = rates.define("guess-anywhere", { times: 100, seconds: 900 });
  const confirmations = rates.define("confirm", { times: 10, seconds: 300 });

  async function signUp(
    address: string,
    { name, invitation = "" }: { name: string; invitation?: string },
    password: string | null,
  ): Promise<Session> {
    await signUps.count(address);
    const { registration, invitationCode } = switches.settings;
    if (registration === "closed") throw new Refusal("registration_closed");
    const byGroup = registration === "invitation" && invitation !== invitationCode;
    if (byGroup && !(await door.invites(invitation))) throw new Refusal("invitation_needed");
    switches.requireDecent(name);
    const session = await accounts.register(name, password);
    // As a chore, since the account is made whether or not the group still has room.
    if (byGroup) await chores.run("join by invitation", () => door.join(session.user.id, invitation, null));
    return session;
  }

  async function confirm(id: string, password: string | undefined): Promise<void> {
    await confirmations.spend(id);
    await accounts.confirmPassword(id, password);
  }

  return {
    "POST /auth/register": ({ body, address }) => signUp(address, body, body.password),
    async "POST /auth/guest"({ body, address }) {
      if (!switches.settings.guests) throw new Refusal("switched_off");
      return signUp(address, body, null);
    },
    async "POST /auth/login"({ body: { name, password }, address }) {
      const { nameKey } = nameKeys(tidyName(name).slice(0, 40));
      await logins.spend(address);
      await guessesFromOnePlace.spend(`${address} ${nameKey}`);
      await guessesFromAnywhere.spend(nameKey);
      const session = await accounts.login(name, password);
      await guessesFromOnePlace.forget(`${address} ${nameKey}`);
      return session;
    },
    async "POST /auth/logout"({ caller, token }) {
      await accounts.logOut(caller, token);
      await stepOut(caller.id);
      return {};
    },
    async "POST /auth/reset"({ body, address }) {
      await logins.spend(address);
      const session = await accounts.resetPassword(body.code, body.password);
      await renewTerms(session.user.id);
      return session;
    },
    "POST /me/token": ({ token }) => ({ token: accounts.renewToken(token) }),
    async "POST /me/password"({ caller, body }) {
      await confirm(caller.id, body.current);
      const { token } = await accounts.changePassword(caller.id, body.password);
      if (caller.guest) await renewTerms(caller.id);
      return { token };
    },
    "GET /me/details": ({ caller }) => db.user.findUniqueOrThrow({ where: { id: caller.id }, select: DETAILS }),
    "PATCH /me/details"({ caller, body }) {
      const birthday = readDetail(body.birthday, (typed) => readBirthday(typed, calendar.day(Date.now())));
      const data = {
        ...body,
        birthday,
        phone: readDetail(body.phone, readPhone),
        email: readDetail(body.email, readEmail),
      };
      return db.user.update({ where: { id: caller.id }, data, select: DETAILS });
    },
    async "POST /me/deletion"({ caller, body }) {
      await confirm(caller.id, body.password);
      await departures.remove(caller.id);
      return {};
    },
    async "GET /users"({ query }) {
      const user = await accounts.named(query.name);
      return { users: user ? [{ id: user.id, name: user.name }] : [] };
    },
  };
}
