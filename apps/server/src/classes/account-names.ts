import { randomInt } from "node:crypto";
import { limits, nameProblem, tidyName } from "@taoyuan/protocol";
import { nameKeys } from "../accounts/name-keys.ts";
import type { Tx } from "../platform/database/database.ts";

const COUNTED_TRIES = 9;
const LONGEST_SUFFIX = 5;

/** The alias if it will do as an account's name, and then with 2, 3 and so on after it. */
function candidate(alias: string, attempt: number): string {
  const words =
    tidyName(alias)
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]\p{M}{0,2}|·|[^\p{L}\p{N}]+/gu) ?? [];
  const plain = words.map((part) => (/^[\p{L}\p{N}·]/u.test(part) ? part : " ")).join("");
  const fit = (most: number): string =>
    [...plain]
      .slice(0, most)
      .join("")
      .replace(/[ ·]+$/, "");
  if (attempt === 1 && !nameProblem(fit(limits.name.max))) return fit(limits.name.max);
  const suffix = attempt <= COUNTED_TRIES ? attempt : randomInt(10 ** LONGEST_SUFFIX);
  const name = `${fit(limits.name.max - LONGEST_SUFFIX)}${suffix}`;
  return nameProblem(name) ? `pupil${suffix}` : name;
}

/** Gives each a name that is free in the hall, and as near to their alias as can be. */
export async function withFreeNames<Person extends { alias: string }>(
  db: Tx,
  people: Person[],
): Promise<(Person & { name: string })[]> {
  const named = people.map((person) => ({ ...person, name: "" }));
  const taken = new Set<string>();
  for (let attempt = 1; named.some(({ name }) => !name); attempt++) {
    const wishes = named.flatMap((person) => {
      const name = candidate(person.alias, attempt);
      return person.name ? [] : { person, name, keys: Object.values(nameKeys(name)) };
    });
    const wanted = { in: wishes.flatMap(({ keys }) => keys) };
    const where = { OR: [{ nameKey: wanted }, { lookKey: wanted }] };
    for (const { nameKey, lookKey } of await db.user.findMany({ where, select: { nameKey: true, lookKey: true } }))
      taken.add(nameKey).add(lookKey);
    for (const { person, name, keys } of wishes) {
      if (keys.some((key) => taken.has(key))) continue;
      person.name = name;
      for (const key of keys) taken.add(key);
    }
  }
  return named;
}
