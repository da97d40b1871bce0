import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectFitsPhone, type Person, settled, test } from "./support/index.ts";

type Merge = [from: number, operator: string, into: number];

const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  plus: (a, b) => a + b,
  minus: (a, b) => a - b,
  times: (a, b) => a * b,
  "divided by": (a, b) => a / b,
};

/** The merges that leave 24, by each card's position among those that are left. */
function planMerges(cards: number[]): Merge[] | null {
  if (cards.length === 1) return Math.abs((cards[0] ?? 0) - 24) < 1e-9 ? [] : null;
  for (const [from, a] of cards.entries()) {
    for (const [into, b] of cards.entries()) {
      for (const [operator, apply] of Object.entries(OPERATIONS)) {
        if (from === into || !Number.isFinite(apply(a, b))) continue;
        const rest = planMerges(cards.with(into, apply(a, b)).toSpliced(from, 1));
        if (rest) return [[from, operator, into], ...rest];
      }
    }
  }
  return null;
}

const KEY_NAMES: Record<string, string> = {
  "+": "plus",
  "-": "minus",
  "*": "times",
  "/": "divided by",
  Enter: "Answer",
};

/** The keys that complete an equation as it is read aloud, such as "( 7 blank 1 ) blank 4 blank 1 = 24". */
function planFilling(spoken: string): string[] {
  const pattern = spoken.replace(" = 24", "").replaceAll("−", "-").replaceAll("×", "*").replaceAll("÷", "/");
  const signs = [..."+-*/"];
  const fillings =
    pattern.split("blank").length === 2
      ? Array.from({ length: 13 }, (_, step) => [String(step + 1)])
      : signs.flatMap((a) => signs.flatMap((b) => signs.map((c) => [a, b, c])));
  const right = fillings.find((blanks) => {
    const filled = blanks.reduce((text, blank) => text.replace("blank", blank), pattern);
    return Math.abs(new Function(`return ${filled}`)() - 24) < 1e-9;
  });
  return right?.length === 1 ? [...right.join(), "Enter"] : (right ?? []);
}

const button = (page: Page, name: string | RegExp): Locator => page.getByRole("button", { name, exact: true });
const cardsOf = (page: Page): Locator => page.getByRole("group", { name: "Your cards" }).getByRole("button");
const typingField = (page: Page): Locator => page.getByLabel("Or type an expression");
const expectCardsLeft = (page: Page, left: string): Promise<void> =>
  expect(page.getByRole("img", { name: `The board: ${left} cards left` })).toBeVisible();

async function handOf(page: Page): Promise<number[]> {
  await expect(cardsOf(page).nth(3)).toBeEnabled();
  return cardsOf(page).evaluateAll((cards) =>
    cards.map((card) => Number(card.querySelector(".visually-hidden")?.textContent)),
  );
}

async function tapMerge(page: Page, [from, operator, into]: Merge): Promise<void> {
  const first = cardsOf(page).nth(from);
  if ((await first.getAttribute("aria-pressed")) === "false") await first.tap();
  await button(page, operator).tap();
  await cardsOf(page).nth(into).tap();
}

async function tapAnswer(page: Page): Promise<void> {
  const merges = planMerges(await handOf(page));
  if (!merges) await button(page, /^No solution/).tap();
  for (const merge of merges ?? []) await tapMerge(page, merge);
}

async function solutionsOf(page: Page, { api }: Person): Promise<string[]> {
  return (await api.call("GET /24/solutions", { query: { numbers: (await handOf(page)).join() } })).solutions;
}

async function enter(page: Page, text: string): Promise<void> {
  await typingField(page).fill(text);
  await typingField(page).press("Enter");
}

async function startAlone(person: Person, options: Record<string, unknown>): Promise<string> {
  const { match } = await (await person.connect()).request("match.start", { game: "twentyfour", options });
  return `/match/${match}`;
}

test("a level is cleared by tapping on a phone, and the run enters the hall of fame", async ({ hall, open }) => {
  const ann = await hall.register("Ann");
  const page = await open({ as: ann, path: "/twentyfour", phone: true });
  await button(page, "Start a run").tap();

  const hand = await handOf(page);
  await expectFitsPhone(page);
  await expectAccessible(page);
  await tapMerge(page, [0, "plus", 1]);
  await expect(cardsOf(page).first()).toHaveAccessibleName(String((hand[0] ?? 0) + (hand[1] ?? 0)));
  await button(page, "Undo").tap();
  expect(await handOf(page)).toEqual(hand);

  for (const left of ["8 of 12", "4 of 12", "16 of 16"]) {
    await tapAnswer(page);
    await expectCardsLeft(page, left);
  }
  await expect(page.getByText("Level 1 cleared (+10)")).toBeVisible();
  await expect(button(page, /^Hint/)).toBeInViewport({ ratio: 1 });

  await button(page, "Menu").tap();
  await button(page, "End run").tap();
  await page.getByRole("dialog").last().getByRole("button", { name: "End run" }).tap();
  await expect(page.getByRole("row", { name: new RegExp(`${ann.name} 2 [4-7]0`) })).toBeVisible();
  await expect(page.getByText(/^\+[46] experience$/)).toBeVisible();
  await expectFitsPhone(page);
});

test("typed answers and commands work, and a run resumes after a reload and a crash", async ({ hall, open }) => {
  const bo = await hall.register("Bo");
  const page = await open({ as: bo, path: await startAlone(bo, { solvable: true }) });
  await expect(typingField(page)).toBeFocused();
  await enter(page, "2^3");
  await expect(page.getByText("“^” isn't allowed")).toBeVisible();
  await enter(page, "no");
  await expect(page.getByRole("main").getByText("This hand does have a solution (−5)")).toBeVisible();
  await enter(page, "help");
  await expect(page.getByRole("dialog")).toContainText("Every hand has a solution.");
  await page.keyboard.press("Escape");

  const [solution = ""] = await solutionsOf(page, bo);
  await enter(page, `${solution.replaceAll("*", "x")}＝２４`);
  await expectCardsLeft(page, "8 of 12");
  await expect(typingField(page)).toHaveValue("");
  await enter(page, "pass");
  await expect(button(page, /^Pass/)).toContainText("2 left");

  const hand = await handOf(page);
  await hall.restart();
  await page.reload();
  expect(await handOf(page)).toEqual(hand);
  await button(page, /^Hint/).dblclick({ delay: 60 });
  await expect(page.getByRole("main").getByText(`${hand.join(" ")} has`)).toBeVisible();
  await expect(page.getByRole("list", { name: "Solutions" })).toBeVisible();
  await expectCardsLeft(page, "4 of 12");
});

test("a hand's clock warns before it ends the run", async ({ hall, open }) => {
  const cy = await hall.register("Cy");
  const page = await open({ as: cy, path: "/twentyfour" });
  await expect(button(page, "Start a run")).toBeVisible();
  await expectAccessible(page);
  await page.goto(await startAlone(cy, { seconds: 10 }));
  await expect(page.getByText("Hurry: the run ends")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Time is up" })).toBeVisible();
});

test("two browsers race to the end", async ({ hall, open }) => {
  const [dee, eli] = [await hall.register("Dee"), await hall.register("Eli")];
  const host = await dee.connect();
  const { table } = await host.request("table.create", { game: "twentyfour", options: { mode: "first", rounds: 2 } });
  await (await eli.connect()).request("table.sit", { table: table.id });
  const desktop = await open({ as: dee, path: `/table/${table.id}` });
  const phone = await open({ as: eli, path: `/table/${table.id}`, phone: true });
  await desktop.getByRole("button", { name: /^Start/ }).click();

  expect(await handOf(phone)).toEqual(await handOf(desktop));
  await expectFitsPhone(phone);
  await expectAccessible(desktop);
  await tapAnswer(phone);
  await expect(desktop.getByText(`${eli.name} takes the point`)).toBeVisible();

  await expect(phone.getByRole("heading", { name: "Round 2 of 2" })).toBeVisible();
  await button(phone, "Skip this round").tap();
  await enter(desktop, (await solutionsOf(desktop, dee))[0] ?? "");
  for (const page of [desktop, phone]) {
    await expect(page.getByRole("heading", { name: "A draw" })).toBeVisible();
    await expect(page.getByRole("list", { name: "Scores" }).getByRole("listitem")).toHaveText([/1$/, /1$/]);
  }
});

test("blanks are filled by tapping or by keys", async ({ hall, open }) => {
  const [fay, gus] = [await hall.register("Fay"), await hall.register("Gus")];
  const host = await fay.connect();
  const { table } = await host.request("table.create", { game: "twentyfour", options: { mode: "fill", rounds: 2 } });
  await (await gus.connect()).request("table.sit", { table: table.id });
  const page = await open({ as: fay, path: `/table/${table.id}`, phone: true });
  await page.getByRole("button", { name: /^Start/ }).tap();

  for (const byTouch of [true, false]) {
    const equation = await page.getByRole("img", { name: /blank/ }).getAttribute("aria-label");
    const keys = planFilling(equation ?? "");
    await expectFitsPhone(page);
    await settled(page);
    for (const key of keys) await (byTouch ? button(page, KEY_NAMES[key] ?? key).tap() : page.keyboard.press(key));
    await expect(page.getByText("You take the point!")).toBeVisible();
  }
  await expect(page.getByRole("heading", { name: "You win" })).toBeVisible();
});

test("practice lists every solution ten a page, and checks an answer, with no login", async ({ open }) => {
  const page = await open({ path: "/twentyfour/practice", phone: true });
  const listed = page.getByRole("list", { name: "Solutions" }).getByRole("listitem");
  await expect(listed).toHaveText(["8 ÷ (3 − 8 ÷ 3) = 24"]);
  for (const number of ["2", "4", "8", "10"]) await button(page, number).tap();
  await expect(page.getByText("2 4 8 10 has 11 solutions")).toBeVisible();
  await expect(listed).toHaveCount(10);
  await button(page, "Next").tap();
  await expect(listed).toHaveCount(1);

  await page.getByLabel("Target").fill("25");
  await page.getByLabel("Check an answer").fill("2+4+8+10");
  await button(page, "Check").tap();
  await expect(page.getByText("That comes to 24, not 25")).toBeVisible();
  await expectFitsPhone(page);
  await expectAccessible(page);
});
