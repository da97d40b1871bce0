import { expect, type Page } from "@playwright/test";

/** Runs in the page. Each text that is drawn under 11 px high, after whatever scales it or its ancestors. */
export function smallTexts(): string[] {
  const scale = (style: CSSStyleDeclaration): number => {
    const { c, d } = new DOMMatrix(style.transform);
    return Math.hypot(c, d);
  };
  const scaleOf = (element: Element | null): number => {
    if (element instanceof SVGGraphicsElement) {
      const { c, d } = element.getScreenCTM() ?? new DOMMatrix();
      return Math.hypot(c, d);
    }
    return element ? scale(getComputedStyle(element)) * scaleOf(element.parentElement) : 1;
  };
  const ownText = (element: Element): string =>
    element.matches("input:not([type=radio], [type=range], [type=file]), select, textarea")
      ? element.tagName
      : [...element.childNodes].map((node) => (node instanceof Text ? node.data : "")).join("");

  const shown = [...document.body.querySelectorAll("*")].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".visually-hidden"),
  );
  const faults = shown.flatMap((element) =>
    [null, "::before", "::after"].flatMap((part) => {
      const style = getComputedStyle(element, part);
      const text = (part ? (/^"(.*)"$/.exec(style.content)?.[1] ?? "") : ownText(element)).trim();
      if (!text) return [];
      const size = Number.parseFloat(style.fontSize) * scaleOf(element) * (part ? scale(style) : 1);
      const name = `${element.localName}.${element.getAttribute("class") ?? ""}${part ?? ""}`;
      return size < 10.99 ? [`"${text.slice(0, 30)}" in ${name} is ${size.toFixed(1)} px`] : [];
    }),
  );
  return [...new Set(faults)];
}

/** Fails on any text under 11 px. What is still growing into place has a moment to get there. */
export async function expectLegible(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(smallTexts), { timeout: 3000 }).toEqual([]);
}
