import type { Text } from "../text.ts";
import type { Miss, SyntaxProblem } from "./judgement.ts";
import type { Options } from "./options.ts";
import { aids, bounds, points } from "./terms.ts";
import type { RunView } from "./view.ts";

/** Full-width letters, digits and signs as ASCII. NFKC would also turn 2² into 22. */
export function foldWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}

export type Command = "no" | "pass" | "hint" | "help" | "top" | "quit";

const COMMANDS: [Command, RegExp][] = [
  ["no", /^(no|无解|無解)$/],
  ["pass", /^(pass|换牌|跳过)$/],
  ["hint", /^(hint|提示)$/],
  ["help", /^(help|\?|帮助|规则)$/],
  ["top", /^(top|排行榜?|名人堂)$/],
  ["quit", /^(quit|exit|退出|结束)$/],
];

/** The command that someone typed in place of an expression, if any. */
export function commandOf(typed: string): Command | null {
  const word = foldWidth(typed).trim().toLowerCase();
  return COMMANDS.find(([, pattern]) => pattern.test(word))?.[0] ?? null;
}

const SIGNS: Record<string, string> = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** An ASCII expression as it is written at school. */
export function typeset(expression: string): string {
  return expression.replace(/[-+*/]/g, (sign) => ` ${SIGNS[sign]} `).trim();
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

const SYNTAX: Record<SyntaxProblem, Text> = {
  empty: { zh: "请写出一个算式", en: "Write an expression" },
  too_long: {
    zh: `算式最多 ${bounds.answerLength} 个字符`,
    en: `An answer has at most ${bounds.answerLength} characters`,
  },
  bracket: { zh: "括号没有配对", en: "The brackets don't match" },
  no_number: { zh: "运算符旁边或括号里少了一个数", en: "A number is missing beside an operator or inside brackets" },
  no_operator: { zh: "两个数之间少了运算符", en: "An operator is missing between two numbers" },
  negative: { zh: "减号只能用在两个数之间", en: "A minus sign only goes between two numbers" },
  equals: { zh: "等号后面只能写结果", en: "Only the result may follow the equals sign" },
};

/** A character that would not show, or would steer a terminal, is named by its code. */
function quoted(character: string): string {
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return /[\p{C}\p{M}]/u.test(character) ? `U+${code}` : `“${character}”`;
}

function explainNumbers(missing: number[], extra: number[]): Text {
  const parts = [
    missing.length > 0 && { zh: `没有用到 ${missing.join("、")}`, en: `Not used: ${missing.join(", ")}` },
    extra.length > 0 && { zh: `多用了 ${extra.join("、")}`, en: `Extra: ${extra.join(", ")}` },
  ].filter((part) => part !== false);
  return { zh: parts.map(({ zh }) => zh).join("；"), en: parts.map(({ en }) => en).join(". ") };
}

export function explain(miss: Miss, target: number): Text {
  switch (miss.verdict) {
    case "invalid_character":
      return {
        zh: `不能使用 ${quoted(miss.character)}：只能用数字、+ − × ÷ 和括号`,
        en: `${quoted(miss.character)} isn't allowed: use numbers, + − × ÷ and brackets`,
      };
    case "invalid_syntax":
      return SYNTAX[miss.problem];
    case "wrong_numbers":
      return explainNumbers(miss.missing, miss.extra);
    case "division_by_zero":
      return { zh: "除数不能是 0", en: "That divides by zero" };
    case "wrong_value":
      return { zh: `算出来是 ${miss.value}，不是 ${target}`, en: `That comes to ${miss.value}, not ${target}` };
    case "solvable":
      return { zh: "这手牌是有解的", en: "This hand does have a solution" };
    case "repeated":
      return { zh: `和 ${typeset(miss.same)} 是同一种解法`, en: `That is the same as ${typeset(miss.same)}` };
  }
}

/** In a run, a wrong "no" also says what it cost. */
export function explainInRun(miss: Miss, target: number): Text {
  const { zh, en } = explain(miss, target);
  const cost = signed(points.wrongNo);
  return miss.verdict === "solvable" ? { zh: `${zh}（${cost}）`, en: `${en} (${cost})` } : { zh, en };
}

/** The points come first: after an expression they would read as part of it. */
function describeOutcome({ how, numbers, answer = "", solutions = [], points }: NonNullable<RunView["last"]>): Text {
  const gain = signed(points);
  if (how === "pass") return { zh: `换了一手牌（${gain}）`, en: `A new hand is drawn (${gain})` };
  const detail =
    how === "solved" ? { zh: typeset(answer), en: typeset(answer) } : describeSolutions(numbers, solutions.length);
  const deed = how === "hint" ? { zh: "提示", en: "Hint" } : { zh: "答对了", en: "Right" };
  return { zh: `${deed.zh}（${gain}）：${detail.zh}`, en: `${deed.en} (${gain}): ${detail.en}` };
}

export function describeSolutions(numbers: number[], count: number): Text {
  const hand = numbers.join(" ");
  if (count === 0) return { zh: `${hand} 无解`, en: `${hand} has no solution` };
  return { zh: `${hand} 有 ${count} 种解法`, en: `${hand} has ${count} solution${count === 1 ? "" : "s"}` };
}

/** What became of a run's last hand, and then what that brought. */
export function describeLast(last: NonNullable<RunView["last"]>): [Text, ...Text[]] {
  const { cleared, milestone } = last;
  const news = [
    cleared && {
      zh: `第 ${cleared.level} 关通过（${signed(cleared.points)}）`,
      en: `Level ${cleared.level} cleared (${signed(cleared.points)})`,
    },
    milestone === undefined
      ? undefined
      : { zh: `达到 ${milestone} 分：提示和换牌各加一次`, en: `${milestone} points: one more hint and one more pass` },
  ].filter((line) => line !== undefined);
  return [describeOutcome(last), ...news];
}

/** The rules of a run, a paragraph each. */
export function runRules({ mode, target, solvable, seconds }: Options): Text[] {
  return [
    {
      zh: `每次翻开四个数。每个数恰好用一次，用 + − × ÷ 和括号算出 ${target}，得 ${points.solved} 分；非用分数不可的牌再加 ${points.fraction} 分。`,
      en: `Four numbers turn up at a time. Use each once, with + − × ÷ and brackets, to make ${target}, for ${points.solved} points. A hand that needs fractions earns ${points.fraction} more.`,
    },
    solvable
      ? { zh: "每手牌都有解。", en: "Every hand has a solution." }
      : {
          zh: `有的牌算不出来，这时回答“无解”（no）：说对得 ${points.no} 分，说错扣 ${-points.wrongNo} 分。`,
          en: `Some hands can't be done: answer “no”. That earns ${points.no} points if you are right, and costs ${-points.wrongNo} if not.`,
        },
    mode === "daily"
      ? {
          zh: `“换牌”（pass）从还没完成的数里重抽，扣 ${-points.pass} 分，共 ${aids.atFirst} 次。每日一题没有提示。`,
          en: `“pass” redraws from the numbers not yet done, and costs ${-points.pass} points. You have ${aids.atFirst} passes, and no hints.`,
        }
      : {
          zh: `“换牌”（pass）从还没完成的数里重抽，扣 ${-points.pass} 分。“提示”（hint）给出全部解法并收走这四个数，扣 ${-points.hint} 分。开局各有 ${aids.atFirst} 次，每满 ${aids.milestone} 分各加一次。`,
          en: `“pass” redraws from the numbers not yet done, and costs ${-points.pass} points. “hint” shows the solutions and retires the four numbers, and costs ${-points.hint}. You start with ${aids.atFirst} of each, and earn one more of each every ${aids.milestone} points.`,
        },
    mode === "daily"
      ? {
          zh: "今天所有人的牌都一样，只有一次机会，当天做完才算。分数高的在前，同分比用时。",
          en: "Everyone gets the same board today, and one try, which must end today. The higher score leads, and then the shorter time.",
        }
      : {
          zh: `清空牌面就过关，奖励关数 × ${points.eachLevel} 分。下一关的牌更多，或者数更大。`,
          en: `Clearing the board earns ${points.eachLevel} points times its level, and opens one with more or higher numbers.`,
        },
    ...(seconds > 0
      ? [{ zh: `每手限时 ${seconds} 秒，超时本局结束。`, en: `If a hand takes over ${seconds} seconds, the run ends.` }]
      : []),
  ];
}
