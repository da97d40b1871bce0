import type { Locator, Page } from "@playwright/test";
import { advise } from "../packages/minesweeper/src/advise.ts";
import { type Size, STANDARD_SIZES } from "../packages/protocol/src/minesweeper/board.ts";
import type { Person } from "./support/hall.ts";
import { expect, expectAccessible, expectFitsPhone, settled, test } from "./support/index.ts";

const { beginner, intermediate, expert } = STANDARD_SIZES;
/** Dense enough that the first click never leaves only a move or two. */
const KNOTTY = { width: 9, height: 9, mines: 20 };

const cell = (page: Page, index: number): Locator => page.locator(`[data-cell="${index}"]`);
const labels = (page: Page): Promise<string[]> =>
  page.locator("[data-cell]").evaluateAll((cells) => cells.map((each) => each.getAttribute("aria-label") ?? ""));
const expectOpen = (page: Page, index: number) => expect(cell(page, index)).toHaveAttribute("aria-label", /^\d/);

/** Reasons from what is on the screen, as a player does. Null when the game is over. */
async function safeMove(page: Page, size: Size = beginner) {
  const cells = (await labels(page)).map((label) => (/^\d/.test(label) ? Number(label[0]) : -1));
  const advice = advise({ ...size, cells }, 0);
  return advice.kind === "safe" ? advice : null;
}

async function sweep(page: Page, open: (index: number) => Promise<void>, size: Size = beginner) {
  for (let move = await safeMove(page, size); move; move = await safeMove(page, size)) {
    await open(move.cell);
    await expectOpen(page, move.cell);
  }
}

/** Plays on until one number and the mines beside it prove a cell safe. */
async function untilChord(page: Page, size: Size) {
  for (let move = await safeMove(page, size); move; move = await safeMove(page, size)) {
    const [number = 0] = move.numbers;
    const touches = (other: number) =>
      Math.abs((other % size.width) - (number % size.width)) < 2 && Math.abs(other - number) <= size.width + 1;
    const mines = move.mines.filter(touches);
    if (touches(move.cell) && String(mines.length) === (await labels(page))[number]) return { ...move, number, mines };
    await cell(page, move.cell).click();
    await expectOpen(page, move.cell);
  }
  throw new Error("the board was cleared with no chord on the way");
}

async function newMatch(person: Person, options: object): Promise<string> {
  const socket = await person.connect();
  const { match } = await socket.request("match.start", { game: "minesweeper", options: { ...options } });
  return `/match/${match}`;
}

test("a player wins a board by mouse, and enters the best times", async ({ hall, open }) => {
  const ann = await hall.register("Ann");
  const page = await open({ as: ann, path: "/minesweeper" });
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByRole("textbox", { name: "Mines" }).fill("21");
  await expect(page.getByRole("alert")).toContainText("Too dense for no-guess: 9×9 takes at most 20 mines");
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Beginner" }).check();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await cell(page, 40).click();
  await expectOpen(page, 40);
  await sweep(page, (index) => cell(page, index).click());
  await expect(page.getByRole("heading", { name: "Cleared!" })).toBeVisible();
  await expect(page.getByText("Your best time: number")).toBeVisible();
  // A board that falls open in a few moves earns nothing.
  const { xp } = await ann.api.call("GET /matches/:id/rewards", { params: { id: page.url().split("/").pop() } });
  await expect(page.getByText(/experience$/)).toHaveText(xp > 0 ? [`+${xp} experience`] : []);
  await expect(page.getByRole("listitem").filter({ hasText: ann.name })).toContainText(/\d\.\d\d/);
  await expectAccessible(page);
});

test("flags and a chord; a reload and a crash resume the board; a loss shows the safe move", async ({ hall, open }) => {
  const ann = await hall.register();
  const page = await open({ as: ann, path: await newMatch(ann, expert) });
  await cell(page, 255).click();
  await expectOpen(page, 255);
  const chord = await untilChord(page, expert);
  for (const mine of chord.mines) await cell(page, mine).click({ button: "right" });
  await cell(page, chord.number).click();
  await expectOpen(page, chord.cell);
  await expect(page.getByLabel("Mines left")).toHaveText(String(99 - chord.mines.length));

  const before = await labels(page);
  await hall.restart();
  await page.reload();
  await expect.poll(() => labels(page)).toEqual(before);

  const [mine = 0] = chord.mines;
  await cell(page, mine).click({ button: "right" });
  await cell(page, mine).click();
  await expect(page.getByRole("heading", { name: "You hit a mine" })).toBeVisible();
  await expect(page.getByText("The ticked cell was safe")).toBeVisible();
  const shown = await labels(page);
  expect(shown.filter((label) => /^(mine|exploded mine|flag)/.test(label))).toHaveLength(99);
  expect(shown.filter((label) => label.endsWith(", safe"))).toHaveLength(1);
});

test("moves show at once and are all sent while the hall has answered none", async ({ hall, open }) => {
  const ann = await hall.register();
  const page = await open({ as: ann });
  let held: (() => void)[] | null = null;
  await page.routeWebSocket(/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) =>
      held && String(frame).includes("match.act") ? held.push(() => server.send(frame)) : server.send(frame),
    );
  });
  await page.goto(await newMatch(ann, expert));
  held = [];
  for (const index of [0, 1, 1]) await cell(page, index).click({ button: "right" });
  for (const index of [255, 256]) await cell(page, index).click();
  await expect(page.getByLabel("Mines left")).toHaveText("98");
  await expect.poll(() => held?.length).toBe(5);
  for (const send of held) send();
  await expectOpen(page, 256);
  await expect(cell(page, 1)).not.toHaveAttribute("aria-label", "flag");
  await expect(page.getByText("already open")).toBeHidden();
});

test("a board is won by keyboard alone on hints, which leaves it unranked", async ({ hall, open }) => {
  const ann = await hall.register();
  const page = await open({ as: ann, path: await newMatch(ann, KNOTTY) });
  await expect(page.getByRole("grid")).toBeFocused();
  await settled(page);
  for (const key of ["ArrowLeft", "f"]) await page.keyboard.press(key);
  await expect(cell(page, 39)).toHaveAttribute("aria-label", "flag");
  for (const key of ["f", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await expectOpen(page, 30);
  while (await safeMove(page, KNOTTY)) {
    await page.keyboard.press("h");
    await expect(page.getByText("the ringed numbers prove it")).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(page.getByText("the ringed numbers prove it")).toBeHidden();
  }
  await expect(page.getByText("You took a hint, so this time is unranked.")).toBeVisible();
});

test("on a phone: tap, long press, flag mode and panning, on the daily board", async ({ hall, open }) => {
  const ann = await hall.register();
  const page = await open({ as: ann, path: "/minesweeper", phone: true, language: "zh", lan: true });
  await expect(page.getByRole("button", { name: "挑战今日棋盘" })).toBeVisible();
  await expectFitsPhone(page);
  await page.getByRole("button", { name: "挑战今日棋盘" }).tap();
  const start = page.getByRole("gridcell", { name: "从这里开始" });
  await expect(start).toBeInViewport();
  await settled(page); // or the tap's own retries scroll the board, and it only stops that
  await start.tap();
  await expect(page.getByRole("gridcell", { name: "0" }).first()).toBeAttached();
  await expectFitsPhone(page);

  const touches = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: { x: number; y: number }[]) =>
    touches.send("Input.dispatchTouchEvent", { type, touchPoints });
  const target = cell(page, (await safeMove(page, intermediate))?.cell ?? -1);
  await target.evaluate((element) => element.scrollIntoView({ block: "center", inline: "center" }));
  await page.waitForTimeout(200); // a touch right after the board has moved only stops it
  const { x = 0, y = 0 } = (await target.boundingBox()) ?? {};
  await touch("touchStart", { x: x + 20, y: y + 20 });
  await expect(target).toHaveAttribute("aria-label", "旗");
  await touch("touchEnd");
  await page.getByRole("radio", { name: "插旗" }).tap();
  await target.tap();
  await expect(target).toHaveAttribute("aria-label", "未翻开");

  const before = await labels(page);
  const towards = (await page.getByRole("grid").evaluate((grid) => grid.parentElement?.scrollLeft ?? 0)) > 150 ? 1 : -1;
  await touch("touchStart", { x: 180, y: 300 });
  for (const step of [30, 60, 100]) await touch("touchMove", { x: 180 + towards * step, y: 300 });
  await touch("touchEnd");
  await expect.poll(async () => Math.abs(((await target.boundingBox())?.x ?? x) - x)).toBeGreaterThan(50);
  expect(await labels(page)).toEqual(before);
  await expectAccessible(page);

  await expect(page.getByRole("button", { name: "提示" })).toHaveCount(0);

  const laptop = await open({ as: ann, path: "/minesweeper" });
  await laptop.getByRole("link", { name: "Resume today's board" }).click();
  await expect(laptop).toHaveURL(new RegExp(`${new URL(page.url()).pathname}$`));
});

test("two browsers race on one board, and neither sees the other's cells", async ({ hall, open }) => {
  const [ann, bob] = [await hall.register("Ann"), await hall.register("Bob")];
  const host = await open({ as: ann, path: "/minesweeper" });
  await host.getByRole("radio", { name: "Custom" }).check();
  await host.getByRole("textbox", { name: "Mines" }).fill("20");
  await host.getByRole("button", { name: "Race friends" }).click();
  await host.waitForURL(/\/table\//);
  const path = new URL(host.url()).pathname;
  await (await bob.connect()).request("table.sit", { table: path.slice("/table/".length), seat: 1 });
  const guest = await open({ as: bob, path, phone: true });
  await expect(host.getByText(bob.name).first()).toBeVisible();
  await host.getByRole("button", { name: /^Start/ }).click();

  for (const page of [host, guest]) await expect(page.getByRole("gridcell", { name: "0" }).first()).toBeVisible();
  const opening = await labels(guest);
  expect(await labels(host)).toEqual(opening);
  const progress = host.getByRole("progressbar", { name: bob.name });
  const atFirst = (await progress.getAttribute("aria-valuenow")) ?? "";
  await cell(guest, (await safeMove(guest, KNOTTY))?.cell ?? -1).tap();
  await expect(progress).not.toHaveAttribute("aria-valuenow", atFirst);
  expect(await labels(host)).toEqual(opening);
  await expectFitsPhone(guest);

  await sweep(host, (index) => cell(host, index).click(), KNOTTY);
  await expect(host.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(guest.getByRole("heading", { name: `Won by ${ann.name}` })).toBeVisible();
  await expectAccessible(guest);
});
