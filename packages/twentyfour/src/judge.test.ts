import { Random } from "@taoyuan/game";
import { explain, Judgement } from "@taoyuan/protocol/twentyfour";
import { expect, test } from "vitest";
import { evaluate, format } from "./expression.ts";
import answers from "./fixtures/answers.json";
import { judge } from "./judge.ts";
import { parse } from "./parser.ts";

test.each(answers)("$answer is $verdict: $note", ({ numbers, answer, verdict }) => {
  expect(judge(numbers, answer, 24).verdict).toBe(verdict);
});

test.each([
  ["2^3*4*1", "“^” isn't allowed: use numbers, + − × ÷ and brackets"],
  ["1+2+3😀4", "“😀” isn't allowed: use numbers, + − × ÷ and brackets"],
  ["\u001b[2J", "U+001B isn't allowed: use numbers, + − × ÷ and brackets"],
  ["3*8", "Not used: 1, 2, 4. Extra: 8"],
  ["1*2*3*4*4", "Extra: 4"],
  ["(1+2)/4*3", "That comes to 9/4, not 24"],
  ["(1-4)/2/3", "That comes to -1/2, not 24"],
  ["(1+2-3)/4", "That comes to 0, not 24"],
  ["4/(1+2-3)", "That divides by zero"],
  ["(1+2+3]*4", "The brackets don't match"],
  ["1+2+3)*4", "The brackets don't match"],
  ["1 2 3 4", "An operator is missing between two numbers"],
  ["1*2*3*4*()", "A number is missing beside an operator or inside brackets"],
  ["-1+2+3+4", "A minus sign only goes between two numbers"],
  ["1*2=3*4", "Only the result may follow the equals sign"],
  ["  ", "Write an expression"],
  ["(".repeat(10_000), "An answer has at most 200 characters"],
  ["no", "This hand does have a solution"],
])("a wrong answer to 1 2 3 4 is told why (%#)", (answer, reason) => {
  expect(explain(judge([1, 2, 3, 4], answer, 24), 24).en).toBe(reason);
});

test.each(["24=1*2*3*4", "2*3*4、1", "1✖️2✖️3✖️4", "「1+2+3」·4"])("%s is read too", (answer) => {
  expect(judge([1, 2, 3, 4], answer, 24)).toEqual({ verdict: "correct" });
});

test("other targets are judged, up to the largest values", () => {
  expect(judge([1, 2, 3, 4], "1+2+3+4=10", 10).verdict).toBe("correct");
  expect(judge([99, 98, 97, 96], "99/98/97/96", 24)).toEqual({ verdict: "wrong_value", value: "33/304192" });
});

test("any jumble gets a verdict, and what can be read keeps its value when written out", () => {
  const random = Random.fromText("jumble");
  const pieces = [..."123412341234+-*/+-*/()()[]= xK", "\u0000", "\ud800", "constructor"];
  let read = 0;
  for (let trial = 0; trial < 8000; trial++) {
    const typed = Array.from({ length: random.between(0, 9) }, () => random.pick(pieces)).join("");
    Judgement.parse(judge([1, 2, 3, 4], typed, 24));
    const { expression } = parse(typed);
    const value = expression && evaluate(expression);
    if (!value) continue;
    const again = evaluate(parse(format(expression)).expression);
    expect(BigInt(again.top) * BigInt(value.over), typed).toBe(BigInt(value.top) * BigInt(again.over));
    read++;
  }
  expect(read).toBeGreaterThan(400);
});
