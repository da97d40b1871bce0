import { facesOf, rules } from "@taoyuan/duel-packs/testing";
import { PASS } from "@taoyuan/protocol/duel";
import { describe, expect, test } from "vitest";
import { botTable } from "./testing/bot-table.ts";

describe("normal", () => {
  test("plays its lowest card to a lord whom it means to feed by zhiba", () => {
    const table = botTable(
      "lord sun_ce, hand wine♣3 slash♦13",
      "loyalist lu_meng, hand lightning♠1 iron_chain♣13",
      "rebel xu_chu",
      "rebel huang_gai",
      "renegade gan_ning",
    );
    table.act(0, { option: PASS });
    const { options } = table.skipTo(1, "play").match.prompt(1);
    table.act(1, { option: options.find(({ skill }) => skill === "zhiba").id });
    const played = (seat) => rules.cards[table.decide(seat).action.cards[0]].rank;
    expect([played(0), played(1)]).toEqual([13, 1]);
  });

  test("wastes no Duel on Xu Shu, who wastes no Nullify on one", () => {
    expect(botTable("wei_yan, hand duel", "xu_shu").playTurn()).toBe("");
    const table = botTable("wei_yan, hand duel", "xu_shu, hand nullify").uses("duel", 1);
    expect(table.decide(1).action.option).toBe(PASS);
  });

  test("saves a partner with God Zhao Yun at 1 hp, who keeps his Peach in his own play phase", () => {
    const table = botTable("wei_yan, hand slash", "lu_bu 1", "shen_zhao_yun 1, hand peach♥3", "xu_chu");
    table.skipTo(0, "play").uses("slash", 1).skipTo(2, "rescue");
    expect(facesOf(table.decide(2).action.cards ?? [])).toBe("peach♥3");
    expect(botTable("shen_zhao_yun 1, hand peach♥3", "xu_chu").skipTo(0, "play").playTurn()).toBe("");
  });

  test.each([
    ["slash", false],
    ["thunder_slash", true],
  ])("in the Fog, is a %s worth using, and worth a Dodge? %s", (card, matters) => {
    function fogged(hand) {
      const table = botTable(`shen_zhuge_liang 1${hand}`, `wei_yan, hand ${card}`, {
        deck: `${"wine ".repeat(5)}duel duel ${"peach ".repeat(2)}`.trim(),
      });
      table.skipTo(0, "play").act(0, { option: PASS });
      while (table.match.prompt(0).about?.skill !== "dawu") table.act(0, { option: PASS });
      const [{ id, cards }] = table.match.prompt(0).options;
      table.act(0, { option: id, cards: cards.from.slice(0, 1), targets: [0] });
      return table.skipTo(1, "play");
    }
    expect(fogged("").playTurn().includes("slash")).toBe(matters);
    expect(fogged(", hand dodge").uses(card, 0).decide(0).action.option !== PASS).toBe(matters);
  });
});
