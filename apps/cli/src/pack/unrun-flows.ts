// A flow that is made and never run does nothing and throws nothing, so neither a game nor an editor finds it.
import type * as kit from "@taoyuan/duel/pack";
import type { Flow, Power } from "@taoyuan/duel/pack";
import { type AnyNode, type CallExpression, getLineInfo, type Program, parse } from "acorn";
import { ancestor, simple } from "acorn-walk";

type FlowsOf<Owner> = {
  [Name in keyof Owner as Owner[Name] extends (...args: never[]) => Flow<unknown> ? Name : never]: true;
};

/** These only have a type that fits: one throws, and the others give back what they are given. */
type LookAlike = "abandonTurn" | "sure" | "without";

// biome-ignore format: a list of names needs no line each
const OF_KIT: FlowsOf<Omit<typeof kit, LookAlike>> = {
  askEach: true, askFirst: true, askMay: true, askMust: true, changeMaxHp: true,
  chooseKingdoms: true, consultTrigrams: true, contest: true, dealDamage: true, die: true, discard: true,
  discardJudgementCard: true, draft: true, extraPlayPhase: true, gainSkill: true, give: true, heal: true,
  isNullified: true, judge: true, loseHp: true, loseSkills: true, makeDiscard: true, moveCards: true,
  offerRetrial: true, pickAmong: true, pickHeroes: true, pindian: true, playCard: true, putOnPile: true,
  requestPlay: true, requestUse: true, retry: true, settle: true, startGame: true, supplyOf: true, take: true,
  tellToDiscard: true, transfer: true, useCard: true,
};
const OF_POWER: FlowsOf<Power> = { askMay: true, askMust: true, confirm: true, offer: true };

/** The kit's flows and the file's own generators, less any name that the file gives to something else. */
function flowNames(program: Program): Set<string> {
  const names = new Set(Object.keys(OF_KIT));
  simple(program, {
    FunctionDeclaration({ id, generator }) {
      if (id) generator ? names.add(id.name) : names.delete(id.name);
    },
    VariableDeclarator({ id, init }) {
      if (id.type === "Identifier" && init && "generator" in init)
        init.generator ? names.add(id.name) : names.delete(id.name);
    },
  });
  return names;
}

function flowCalled({ callee }: CallExpression, names: Set<string>): string | undefined {
  if (callee.type === "Identifier") return names.has(callee.name) ? callee.name : undefined;
  if (callee.type !== "MemberExpression" || callee.computed || callee.property.type !== "Identifier") return undefined;
  const isKit = callee.object.type === "Identifier" && callee.object.name === "kit";
  return Object.hasOwn(isKit ? OF_KIT : OF_POWER, callee.property.name) ? callee.property.name : undefined;
}

/** Whether the last of `path` is thrown away or taken for its outcome. One that is kept or passed on may yet be run. */
function isDropped(path: AnyNode[]): boolean {
  const [parent, node] = path.slice(-2);
  if (!parent) return false;
  if ("test" in parent && parent.test === node) return true;
  switch (parent.type) {
    case "YieldExpression":
      return !parent.delegate;
    case "LogicalExpression":
    case "ConditionalExpression":
    case "ChainExpression":
      return isDropped(path.slice(0, -1));
    case "VariableDeclarator":
      return parent.id.type !== "Identifier" || !isHandedOn(parent.id.name, path);
    default:
      return ["ExpressionStatement", "AwaitExpression", "UnaryExpression"].includes(parent.type);
  }
}

/** Whether the innermost block runs or returns the variable, or uses it in any way but as an outcome. */
function isHandedOn(name: string, path: AnyNode[]): boolean {
  const scope = path.findLast(({ type }) => type === "BlockStatement" || type === "Program");
  if (!scope) return true;
  let isHanded = false;
  ancestor(scope, {
    Identifier(node, _, above) {
      if (node.name !== name || above.at(-2)?.type === "MemberExpression") return;
      isHanded ||= above.at(-2)?.type === "VariableDeclarator" || !isDropped(above);
    },
  });
  return isHanded;
}

/** The calls in a module that need a `yield*` and have none. */
export function unrunFlows(source: string): { name: string; line: number }[] {
  const program = parse(source, { ecmaVersion: "latest", sourceType: "module" });
  const names = flowNames(program);
  const found: { name: string; line: number }[] = [];
  ancestor(program, {
    CallExpression(call, _, path) {
      const name = flowCalled(call, names);
      if (name && isDropped(path)) found.push({ name, line: getLineInfo(source, call.start).line });
    },
  });
  return found;
}
