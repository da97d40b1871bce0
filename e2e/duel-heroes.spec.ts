// What the later packs bring to the table, on a small phone.
import { answer, botDuel, dealer, expectTableFits, hand, promptBar, seat } from "./support/duel.ts";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";

const ownMarks = (page) => page.locator("[data-marks]");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const skill = (page, id) => page.locator(`[data-skill="${id}"]`);
const tray = (page) => page.locator('[data-zone="table"] button');

/** A duel against bots from a position, in which each seat is `[hero, hand, more]`. */
async function sitDown({ hall, open }, seats, language = "zh") {
  const ann = await hall.register();
  const deal = await dealer(ann);
  const laid = seats.map(([hero, cards = [], { equipment = [], ...more } = {}]) => {
    return { hero, hand: deal(...cards), equipment: deal(...equipment), ...more };
  });
  const path = await botDuel(ann, { mode: seats.length === 2 ? "single" : "team", setup: { seats: laid } });
  const page = await open({ as: ann, language, phone: true, path });
  await page.setViewportSize({ width: 360, height: 640 });
  return page;
}

async function asks(page, words) {
  await expect(promptBar(page)).toContainText(words);
  await expectTableFits(page);
  await expectFitsPhone(page);
}

test("a god chooses a kingdom, swaps Stars and calls the Fog", async ({ hall, open }) => {
  const page = await sitDown({ hall, open }, [["shen_zhuge_liang", ["slash", "wine"]], ["zhou_tai"]]);
  await asks(page, "请选择一个");
  await expectAccessible(page);
  await button(page, "蜀").tap();
  await asks(page, "七星");
  await hand(page).first().tap();
  await answer(page, "confirm").tap();
  await asks(page, "选择1张“星”");
  await expect(hand(page)).toHaveCount(9);
  await hand(page).last().tap();
  await answer(page, "confirm").tap();
  await expect(seat(page, 0)).toContainText("蜀");
  await expect(ownMarks(page)).toHaveText("星 7");
  await answer(page, "pass").tap();
  await asks(page, "狂风");
  await answer(page, "pass").tap();
  await asks(page, "大雾");
  await hand(page).last().tap();
  await seat(page, 0).tap();
  const fog = expect(ownMarks(page)).toContainText("大雾");
  await answer(page, "confirm").tap();
  await fog;
});

for (const [language, naming, slash, claims] of [
  ["zh", "要当哪种牌", "杀", "声称"],
  ["en", "which card is it to be", "Slash", "claims"],
]) {
  test(`Yu Ji names a card, lays one and aims it (${language})`, async ({ hall, open }) => {
    const page = await sitDown(
      { hall, open },
      [
        ["yu_ji", ["dodge", "peach"], { hp: 2 }],
        ["cao_ren", ["dodge"], { equipment: ["axe"] }],
      ],
      language,
    );
    await skill(page, "guhuo").tap();
    await asks(page, naming);
    await expect(page.locator('[data-pick="branch"]').last()).toBeInViewport({ ratio: 1 });
    await button(page, slash).tap();
    await hand(page).first().tap();
    await asks(page, slash);
    await answer(page, "confirm").tap();
    await expect(page.locator('[data-zone="table"]')).toContainText(claims);
  });
}

test("a claim can be doubted", async ({ hall, open }) => {
  const page = await sitDown({ hall, open }, [
    // The bot bluffs, since a wrong doubt would be the end of him.
    ["zhang_fei", ["slash"], { hp: 1 }],
    ["yu_ji", ["lightning"], { hp: 1 }],
  ]);
  await hand(page).first().tap();
  await answer(page, "confirm").tap();
  await asks(page, "声称扣置的牌是【闪】");
  await answer(page, "confirm").tap();
  await expect(page.locator("[data-outcome]")).toBeVisible();
});

test("Zuo Ci shows a form and takes one of its skills", async ({ hall, open }) => {
  const page = await sitDown({ hall, open }, [["zuo_ci"], ["cao_ren"]]);
  await asks(page, "亮出一个化身");
  await page.locator('[data-pick="card"]').first().tap();
  await answer(page, "confirm").tap();
  await asks(page, /出牌|没有可以/);
  await expect(page.locator("[data-skill]")).toHaveCount(3);
  await expect(ownMarks(page)).toHaveText("化身 2");
  await seat(page, 0).tap();
  await expect(page.getByRole("dialog")).toContainText(/当前化身.*持有的化身/);
});

test("God Lü Meng sees the whole hand, and can pick only a ♥", async ({ hall, open }) => {
  const page = await sitDown({ hall, open }, [
    ["shen_lu_meng"],
    ["cao_ren", ["peach heart", "slash spade", "dodge diamond"]],
  ]);
  await button(page, "吴").tap();
  await skill(page, "gongxin").tap();
  await answer(page, "confirm").tap();
  await asks(page, "攻心：可以处置");
  await expect(tray(page)).toHaveCount(3);
  await page.locator('[data-zone="table"] [data-pick="card"]').tap();
  await button(page, "弃置").tap();
  await expect(seat(page, 1)).toContainText("手牌 2");
});

test("God Guan Yu's ♥ Peach is offered as the Slash that it is", async ({ hall, open }) => {
  const page = await sitDown({ hall, open }, [
    ["shen_guan_yu", ["peach heart", "wine"]],
    ["zhou_tai", [], { hp: 1 }],
  ]);
  await button(page, "蜀").tap();
  await asks(page, "出牌阶段");
  await expect(hand(page).first()).toContainText("当杀");
  await hand(page).first().tap();
  await answer(page, "confirm").tap();
  await expect(seat(page, 1)).toContainText("创 1");
  await asks(page, "出牌阶段");
  await expect(seat(page, 1)).not.toContainText("濒死");
});

test("two are chosen for an exchange of hands", async ({ hall, open }) => {
  const page = await sitDown({ hall, open }, [
    ["lu_su", ["wine", "dodge"]],
    ["cao_ren", ["slash", "dodge"]],
    ["hua_tuo", ["peach"]],
    ["gan_ning"],
  ]);
  await skill(page, "dimeng").tap();
  await hand(page).nth(0).tap();
  await hand(page).nth(1).tap();
  await seat(page, 1).tap();
  await asks(page, "选择两名角色");
  await answer(page, "confirm").tap();
  await expect(seat(page, 3)).toContainText("手牌 2");
});

test("the rules page has every hero with its rulings, and loads a portrait only when it comes near", async ({
  open,
}) => {
  const page = await open({ phone: true, language: "zh", path: "/" });
  const portraits = new Set();
  page.on("request", (request) => request.url().endsWith(".svg") && portraits.add(request.url()));
  await page.goto(new URL("/duel/rules", page.url()).href);
  await page.getByRole("tab", { name: "武将" }).tap();
  await expect(page.getByRole("heading", { name: "神", exact: true })).toBeAttached();
  await expect.poll(() => portraits.size).toBeGreaterThan(0);
  expect(portraits.size).toBeLessThan(40);
  await page.getByRole("searchbox").fill("邓艾");
  await page.getByText("细则").tap();
  await expect(page.getByText("计算距离时不算用掉的那张")).toBeVisible();
  await expectFitsPhone(page);
});
