const STEPS = [10, 20, 25, 50, 100, 200, 250, 500];
const MOST_BANDS = 4;

/** Round values for a chart's lines, highest first, with every value between the outer two. */
export function gridLines(values: number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const step = STEPS.find((each) => high - low < each * (MOST_BANDS - 1)) ?? 1000;
  const top = Math.floor(high / step) + 1;
  const bottom = Math.ceil(low / step) - 1;
  return Array.from({ length: top - bottom + 1 }, (_, line) => (top - line) * step);
}
