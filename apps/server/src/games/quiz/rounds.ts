import type { RouteReply } from "@taoyuan/protocol";
import type { Sql } from "../../platform/database/sql.ts";
import { pageOf, pageWindow } from "../../platform/paging.ts";
import { readRounds } from "./statements.ts";

const PAGE_SIZE = 10;

/** A round's name comes from its first event, which its players saw. Its options, which anyone may see, have none. */
export async function pastRounds(sql: Sql, userId: string, page: number): Promise<RouteReply<"GET /quiz/rounds">> {
  const { rows, more } = pageOf(await readRounds(sql, { userId, ...pageWindow(page, PAGE_SIZE) }), PAGE_SIZE);
  const rounds = rows.map(({ match, endedAt, material: { name, form, unit } }) => ({
    match,
    bankName: name,
    form,
    unit,
    endedAt: endedAt.getTime(),
  }));
  return { rounds, more };
}
