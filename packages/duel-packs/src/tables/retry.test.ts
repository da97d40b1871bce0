import { DuelMatch, withoutClocks } from "@taoyuan/duel";
import { Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { rules, startTable, TABLES } from "../testing/index.ts";

test.each(TABLES.filter(({ role }) => !role))(
  "a game of %o with lapsed clocks is reached again without clocks",
  (options) => {
    const table = startTable(options, { seed: "again" });
    const inputs = [{ type: "start", at: 0, config: table.config, bots: [] }];
    for (let step = 1; step < 90 && !table.match.result(); step++) {
      if (step % 7 === 1) table.now = table.match.wakeAt();
      const input = { at: table.now, ...(step % 7 === 1 ? { type: "timeout" } : table.randomAct()) };
      table.apply(input);
      if (!table.match.result()) inputs.push(input);
    }
    const [original, scratch, again] = [0, 1, 2].map(() => new DuelMatch(rules, Random.fromText("again")));
    for (const input of inputs) original.apply(input);
    for (const input of withoutClocks(scratch, inputs, [null, "master"])) again.apply(input);
    expect(again.session.duel.position()).toEqual(original.session.duel.position());
    expect([again.session.waiting, again.wakeAt(), again.hasStandIn(0)]).toEqual([
      original.session.waiting,
      null,
      false,
    ]);
  },
);
