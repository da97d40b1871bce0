import { expect, type Locator, type Page } from "@playwright/test";
import type { Catalog, OptionsInput } from "@taoyuan/protocol/duel";
import type { Person } from "./hall.ts";
import { expectLegible } from "./text-size.ts";

type Input = "mouse" | "touch" | "keyboard";
/** One who `yields` passes whenever that is allowed, which keeps a game short. */
type Style = "fights" | "yields";
type Move = {
  what: "confirm" | "pass" | "pick" | "wait" | "over";
  x: number;
  y: number;
  focused: boolean;
  playing: boolean;
};

export const promptBar = (page: Page): Locator => page.locator("[data-board] [data-prompt]");
export const hand = (page: Page): Locator => page.locator('[data-zone="hand"] button');
export const seat = (page: Page, number: number): Locator => page.locator(`[data-seat="${number}"]`);
export const answer = (page: Page, which: "confirm" | "pass" | "cancel"): Locator =>
  page.locator(`[data-answer="${which}"]`);

/** Deals cards by name, such as "slash" or "slash heart", and never the same card twice. */
export async function dealer({ api }: Person): Promise<(...names: string[]) => number[]> {
  const left: Catalog["cards"] = (await api.call("GET /duel/catalog")).cards;
  return (...names) =>
    names.map((wanted) => {
      const at = left.findIndex(({ name, suit }) => wanted === name || wanted === `${name} ${suit}`);
      const [card] = at < 0 ? [] : left.splice(at, 1);
      if (!card) throw new Error(`no ${wanted} is left`);
      return card.id;
    });
}

/** Starts a duel against bots with no clock, and returns its path. */
export async function botDuel(person: Person, options: OptionsInput): Promise<string> {
  const socket = await person.connect();
  const { match } = await socket.request("match.start", {
    game: "duel",
    options: { turnSeconds: 0, ...options },
    bots: "normal",
  });
  return `/match/${match}`;
}

/** Runs in the page. A simple player's next press: use whatever can be used, on someone else, and rescue nobody. */
export function nextMove(style: Style): Move | null {
  const find = (selector: string): HTMLElement | null => document.querySelector(`[data-board] ${selector}`);
  const kind = find("[data-prompt]")?.dataset.kind;
  const move = (what: Move["what"], element: HTMLElement | null): Move | null => {
    if (!element) return null;
    if (element.closest("[data-settling]")) return { what: "wait", x: 0, y: 0, focused: false, playing: false };
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const focused = element === document.activeElement;
    return { what, x: x + width / 2, y: y + height / 2, focused, playing: kind === "play" };
  };
  const pass = (): Move | null => move("pass", find('[data-answer="pass"]'));
  // Naming a suit has only its branches, and no button to confirm or pass.
  const isAsked = find("[data-answer]") ?? find('[data-pick="branch"]');
  if (!isAsked) return move("over", find("[data-outcome]")) ?? move("wait", find("[data-prompt]"));
  if (kind === "rescue" || (style === "yields" && pass())) return pass();
  return (
    move("confirm", find('[data-answer="confirm"]:enabled')) ??
    move("pick", find('[data-pick="seat"][aria-pressed="false"]')) ??
    move("pick", find('[data-pick="branch"]')) ??
    move("pick", find('[data-pick="card"][aria-pressed="false"]')) ??
    pass()
  );
}

function keyFor({ what, focused, playing }: Move): string {
  if (what === "pick") return focused ? "Space" : "ArrowRight";
  if (what === "confirm") return "Enter";
  return playing ? "e" : "Escape";
}

/** Plays the page's seat with real presses until the match ends, and waits for the results to show. */
export async function playToTheEnd(page: Page, input: Input = "mouse", style: Style = "fights"): Promise<void> {
  for (;;) {
    const move = await (await page.waitForFunction(nextMove, style, { polling: 25, timeout: 0 })).jsonValue();
    if (!move || move.what === "over") break;
    if (move.what === "wait") await page.waitForTimeout(25);
    else if (input === "keyboard") await page.keyboard.press(keyFor(move));
    else if (input === "touch") await page.touchscreen.tap(move.x, move.y);
    else await page.mouse.click(move.x, move.y);
  }
  await expect(page.getByRole("dialog")).toBeVisible();
}

/** Runs in the page. The table's parts are marked `data-box`. */
export function layoutFaults(): string[] {
  const name = (element: Element): string =>
    element.getAttribute("aria-label") ?? element.textContent?.slice(0, 30) ?? "";
  const clashes = (selector: string): string[] => {
    const boxes = [...document.querySelectorAll(selector)].map((element) => ({
      element,
      box: element.getBoundingClientRect(),
    }));
    return boxes.flatMap(({ element, box: a }, at) =>
      boxes
        .slice(at + 1)
        .filter(({ box: b }) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1)
        .filter(({ box: b }) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
        .map((other) => `"${name(element)}" overlaps "${name(other.element)}"`),
    );
  };
  const outside = [...document.querySelectorAll("[data-box]")].filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
  });
  const clipped = [...document.querySelectorAll('[data-zone="hand"] > *, [data-zone="table"], [data-prompt]')].filter(
    (element) => element.scrollWidth > element.clientWidth + 1,
  );
  return [
    ...clashes("[data-box]"),
    ...clashes('[data-zone="hand"] [data-card][aria-pressed="false"]'),
    ...outside.map((element) => `"${name(element)}" leaves the window`),
    ...clipped.map((element) => `"${name(element)}" is cut off at the side`),
  ];
}

/** Fails if two parts of the table, or two cards in hand, overlap, if a part doesn't fit, or on text under 11 px. */
export async function expectTableFits(page: Page): Promise<void> {
  await expect(page.locator("[data-box]").first()).toBeVisible();
  await expect.poll(() => page.evaluate(layoutFaults), { timeout: 3000 }).toEqual([]);
  await expectLegible(page);
}

/** Two people at a table, from a position. Any further seats go to bots. */
export async function tableFor(people: Person[], options: object) {
  const [host, guest] = [await people[0].connect(), await people[1].connect()];
  const { table } = await host.request("table.create", { game: "duel", options });
  await guest.request("table.sit", { table: table.id, seat: 1 });
  for (let at = 2; at < table.seats.length; at++)
    await host.request("table.addBot", { table: table.id, seat: at, level: "easy" });
  return { path: `/table/${table.id}`, guest, start: () => host.request("table.start", { table: table.id }) };
}
