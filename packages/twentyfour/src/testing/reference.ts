/** A second solver, which shares nothing with the real one: every pair and operator, over BigInt fractions. */
export function referenceSolution(hand, target) {
  const start = hand.map((number) => ({ top: BigInt(number), over: 1n, text: String(number) }));
  return merge(start, BigInt(target));
}

function merge(values, target) {
  if (values.length === 1) return values[0].top === target * values[0].over ? values[0].text : null;
  for (const a of values) {
    for (const b of values) {
      if (a === b) continue;
      const rest = values.filter((each) => each !== a && each !== b);
      for (const [sign, top, over] of [
        ["+", a.top * b.over + b.top * a.over, a.over * b.over],
        ["-", a.top * b.over - b.top * a.over, a.over * b.over],
        ["*", a.top * b.top, a.over * b.over],
        ["/", a.top * b.over, a.over * b.top],
      ]) {
        const found = over !== 0n && merge([...rest, { top, over, text: `(${a.text}${sign}${b.text})` }], target);
        if (found) return found;
      }
    }
  }
  return null;
}
