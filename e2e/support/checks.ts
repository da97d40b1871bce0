import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

/** Fails on any serious or critical fault that axe finds in the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  // Evaluated rather than added as a script element, which the page's policy forbids.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ preload: false, resultTypes: ["violations"] }),
  );
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(faults).toEqual([]);
}

/** Fails if the page scrolls sideways, or if a control is under 44 px either way. Links in running text are exempt. */
export async function expectFitsPhone(page: Page): Promise<void> {
  const { width, small } = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    small: [...document.querySelectorAll<HTMLElement>("button, input, select, nav a")]
      .filter(({ offsetWidth, offsetHeight }) => offsetWidth > 1 && Math.min(offsetWidth, offsetHeight) < 44)
      .map(({ outerHTML }) => outerHTML.slice(0, 200)),
  }));
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
  expect(small).toEqual([]);
}
