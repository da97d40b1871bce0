// What the maker of a release's fixture and the test that opens it have in common.
import { fileURLToPath } from "node:url";
import { Random } from "@taoyuan/game";
import { minesweeper } from "@taoyuan/minesweeper";
import { solve } from "@taoyuan/twentyfour";
import { randomAction } from "../../testing/duel.ts";

export const FIXTURES = fileURLToPath(new URL("../fixtures", import.meta.url));

/** Days and weeks turn by it, so the machine's own must not decide. */
export const TIME_ZONE = "Asia/Shanghai";

/** Calls a route or makes a socket request, and leaves out what tells the time or who is connected. */
export async function ask(person, what, input) {
  if (what.includes(" ")) return person.call(what, input);
  const { clock: _, status: __, ...reply } = await person.request(what, input);
  return reply.prompt ? { ...reply, prompt: { ...reply.prompt, deadline: undefined } } : reply;
}

/** A good move in each game, from what `match.sync` tells. */
export const moves = {
  duel: ({ prompt }) => randomAction(prompt),
  twentyfour: ({ prompt, view }) => ({
    n: prompt.n,
    type: "answer",
    text: solve(view.run.hand.numbers, 24)[0]?.text ?? "no",
  }),
  minesweeper({ prompt, events, seat }) {
    const bot = minesweeper.bots.create("hard", seat, Random.fromText(1));
    for (const event of events) bot.see(event);
    return bot.decide(prompt).action;
  },
  quiz: ({ prompt }) => ({ prompt: prompt.id, option: prompt.options[0].id }),
};

/** Postgres opens a data folder only if it agrees with it on all of these. */
export async function folderFormat({ sql }) {
  const [format] = await sql.query(`
    SELECT current_setting('server_version_num')::int / 10000 AS major, pg_control_version, catalog_version_no,
      max_data_alignment, database_block_size, blocks_per_segment, wal_block_size, float8_pass_by_value
    FROM pg_control_system(), pg_control_init()`);
  return format;
}
