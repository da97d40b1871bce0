import type { Classmate } from "@taoyuan/protocol";
import type { Connection } from "../platform/database/statement.ts";
import { readClassmates } from "./statements.ts";

const { compare } = new Intl.Collator("zh", { numeric: true });

/** Those with the role `member`, in the order of a class's register: by number, and then by name. */
export async function classmatesIn(db: Connection, groupId: string): Promise<Classmate[]> {
  const [found] = await readClassmates(db, { groupId });
  return (found?.classmates ?? []).toSorted(
    (one, other) =>
      Number(one.number === null) - Number(other.number === null) ||
      compare(one.number ?? "", other.number ?? "") ||
      compare(one.alias ?? one.name, other.alias ?? other.name) ||
      compare(one.name, other.name),
  );
}
