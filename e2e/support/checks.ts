import { expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { expectLegible } from "./text-size.ts";

/** Runs in the page. Only colours differ in the other theme, so only the rules about colour run there. */
async function axeFaults(): Promise<string[]> {
  const { run } = (window as unknown as { axe: typeof axe }).axe;
  const { dataset } = document.documentElement;
  const faultsIn = async (theme: string | undefined, options?: axe.RunOptions): Promise<string[]> => {
    const { violations } = await run({ preload: false, resultTypes: ["violations"], ...options });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id} (${theme}): ${html}\n${failureSummary}`),
    );
  };
  const show = (theme: string | undefined): void => {
    dataset.theme = theme;
    for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
  };

  const own = dataset.theme;
  const other = own === "light" ? "dark" : "light";
  const faults = await faultsIn(own);
  show(other);
  faults.push(...(await faultsIn(other, { runOnly: ["color-contrast", "link-in-text-block"] })));
  show(own);
  return faults;
}

/** Fails on any fault that axe finds in the page as it stands, in either theme, and on text under 11 px. */
export async function expectAccessible(page: Page): Promise<void> {
  // Evaluated rather than added as a script element, which the page's policy forbids.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  expect(await page.evaluate(axeFaults)).toEqual([]);
  await expectLegible(page);
}

/** Fails if the page scrolls sideways, on text under 11 px, or on a control under 44 px other than a link in text. */
export async function expectFitsPhone(page: Page): Promise<void> {
  const { width, small } = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    small: [...document.querySelectorAll<HTMLElement>("button, input, select, nav a")]
      .filter(({ offsetWidth, offsetHeight }) => offsetWidth > 1 && Math.min(offsetWidth, offsetHeight) < 44)
      .map(({ outerHTML }) => outerHTML.slice(0, 200)),
  }));
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
  expect(small).toEqual([]);
  await expectLegible(page);
}

/** Waits until what has just been asked takes an answer. A locator's click or tap does so by itself; a key doesn't. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.querySelector("[data-settling]"));
}
