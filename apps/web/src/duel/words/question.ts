import type { Text } from "@taoyuan/protocol";
import {
  type About,
  KINGDOMS,
  type Mode,
  type ModeInfo,
  type Option,
  type Prompt,
  SWAP,
  type View,
} from "@taoyuan/protocol/duel";
import { askedSeats } from "../choice/asked-seats.ts";
import { onlyPasses } from "../choice/habits.ts";
import type { Answer, Selection } from "../choice/selection.ts";
import type { Say, Sentence, Voice } from "./sentence.ts";
import { kingdomNames } from "./terms.ts";

function sayerOf(voice: Voice, about: About = {}): Say {
  return voice.sayer({
    source: voice.seat(about.source),
    target: voice.seat(about.target),
    by: voice.seat(about.by),
    card: voice.kind(about.card),
    need: voice.kind(about.need),
    skill: voice.skill(about.skill),
    cause: voice.skill(about.cause),
    suit: voice.suit(about.suit),
    count: about.count,
  });
}

function respond(say: Say, prompt: Prompt, view: View): Sentence {
  const { source, target, skill, card, count = 1 } = prompt.about ?? {};
  const helping = skill !== undefined && (card === undefined || (target !== undefined && target !== view.seat));
  let cause = say("{source}对你使用了{card}", "{source} uses {card} on you");
  if (helping) cause = say("{skill}向你求助", "{skill} calls on you");
  else if (source === undefined || source === view.seat) cause = say("{card}轮到你响应", "{card} comes to you");
  if (onlyPasses(prompt)) return say("{cause}，你没有{need}", "{cause}, and you have no {need}", { cause });
  if (count > 1)
    return say("{cause}，还需 {count} 张{need}", "{cause}. Answer with a {need} ({count} needed)", { cause });
  return say("{cause}，请出一张{need}", "{cause}. Answer with a {need}", { cause });
}

function nullify(voice: Voice, say: Say, prompt: Prompt, view: View): Sentence {
  const { source, target, count = 0 } = prompt.about ?? {};
  const slots = { target: target === view.seat ? say("你", "you") : voice.seat(target) };
  const trick =
    source === undefined || source === view.seat
      ? say("{card}", "{card}")
      : say("{source}的{card}", "{source}'s {card}");
  let state = say("{trick}即将对{target}生效", "{trick} is about to affect {target}", { ...slots, trick });
  if (count % 2 === 1)
    state = say("{by}要抵消{trick}对{target}的效果", "{by} would cancel {trick} on {target}", { ...slots, trick });
  else if (count > 0)
    state = say("{by}让{trick}重新对{target}生效", "{by} restores {trick} on {target}", { ...slots, trick });
  if (onlyPasses(prompt)) return state;
  return say("{state}，是否使用{it}？", "{state}. Use {it}?", { state, it: voice.kind("nullify") });
}

function rescue(say: Say, prompt: Prompt, view: View): Sentence {
  const state =
    prompt.about?.target === view.seat
      ? say("你已濒死，还差 {count} 点体力", "You are dying and need {count} more health")
      : say("{target}濒死，还差 {count} 点体力", "{target} is dying and needs {count} more health");
  return onlyPasses(prompt) ? state : say("{state}，是否相救？", "{state}. Come to the rescue?", { state });
}

function opening(voice: Voice, prompt: Prompt, view: View): Sentence {
  const { about = {} } = prompt;
  const say = sayerOf(voice, about);
  function ofTheMode(): Sentence | undefined {
    const template = voice.lore.mode(view.mode).prompts[about.ask ?? ""];
    return template && say(template.zh, template.en);
  }
  switch (prompt.kind) {
    case "hero":
      if (prompt.options.some(({ choice }) => choice === SWAP))
        return say("请选择你的武将，可以换掉其中一名", "Choose your hero. You may swap one first");
      return say("请选择你的武将", "Choose your hero");
    case "draft":
      return say("请挑选一名武将", "Draft a hero");
    case "lineup":
      return ofTheMode() ?? say("请选择第 {count} 个出场的武将", "Choose who fights in place {count} of 3");
    case "kingdom":
      return say("神将不属于任何势力，请选择一个", "A god has no kingdom: choose one");
    case "redraw":
      return say("要换掉起手牌吗？只能换一次", "Draw a new opening hand? You may do so once");
    case "play":
      if (onlyPasses(prompt)) return say("没有可以使用的牌了", "You have nothing left to use");
      return say("你的出牌阶段，请选择一张牌", "Your play phase: pick a card");
    case "discard":
      return say("手牌超出上限，请弃置 {count} 张", "Your hand is over its limit: discard {count}");
    case "respond":
      return respond(say, prompt, view);
    case "nullify":
      return nullify(voice, say, prompt, view);
    case "rescue":
      return rescue(say, prompt, view);
    case "pindian":
      return say("{skill}：选一张手牌拼点，点数大的赢", "{skill}: pick a card for the contest; the higher rank wins");
    case "skill":
    case "card": {
      const owner = prompt.kind === "skill" ? voice.lore.skill(about.skill ?? "") : voice.lore.kind(about.card ?? "");
      const template = owner.prompts[about.ask ?? ""];
      return template ? say(template.zh, template.en) : say("是否发动{skill}？", "Use {skill}?");
    }
    case "mode":
      return ofTheMode() ?? say("请选择", "Make your choice");
  }
}

function amount(voice: Voice, { min, max }: { min: number; max: number }): Sentence {
  return min === max
    ? [{ text: String(min) }]
    : voice.say({ zh: "{min} 至 {max}", en: "{min} to {max}" }, { min, max });
}

/** What is still missing from a card or skill that the player has begun to declare, or else what it will do. */
function declaring(voice: Voice, prompt: Prompt, selection: Selection, answer: Answer): Sentence {
  const { option, action } = answer;
  const skill = selection.skill === null ? null : voice.lore.skill(selection.skill);
  const what = option.use === undefined ? voice.skill(option.skill) : voice.kind(option.use);
  const say = sayerOf(voice, prompt.about);
  const titled = (rest: Sentence): Sentence =>
    skill ? say("{title}：{rest}", "{title}: {rest}", { title: voice.skill(skill.id), rest }) : rest;
  const guide = prompt.kind === "play" ? skill?.prompts.play : undefined;
  if (guide && (!action || option.use === undefined)) return say(guide.zh, guide.en);
  if (option.cards && selection.cards.length < option.cards.min)
    return titled(
      say("选择 {n} 张牌当{what}", "pick {n} to serve as {what}", { n: amount(voice, option.cards), what }),
    );
  if (!action && option.targets) {
    if (option.with !== undefined && selection.targets.length > 0)
      return titled(
        say("再选择{it}要攻击的目标", "Now choose whom {it} must attack", { it: voice.seats(selection.targets) }),
      );
    if (option.targets.max === 1) return titled(say("为{what}选择目标", "Choose a target for {what}", { what }));
    return titled(
      say("为{what}选择 {n} 个目标", "Choose {n} targets for {what}", { n: amount(voice, option.targets), what }),
    );
  }
  const them = voice.seats(selection.targets);
  if (them.length > 0) return titled(say("对{them}使用{what}", "Use {what} on {them}", { them, what }));
  if (option.use !== undefined && voice.lore.kind(option.use).type === "equipment")
    return say("装备{what}", "Equip {what}", { what });
  return option.use === undefined
    ? say("发动{what}", "Invoke {what}", { what })
    : titled(say("使用{what}", "Use {what}", { what }));
}

/** The sentence in the prompt bar. */
export function question(voice: Voice, view: View, prompt: Prompt, selection: Selection, answers: Answer[]): Sentence {
  const plainAnswers = answers.filter(({ option }) => option.choice === undefined);
  const [answer] = plainAnswers.length > 0 ? plainAnswers : answers;
  const declares = prompt.kind === "play" || selection.skill !== null;
  let sentence = answer && declares ? declaring(voice, prompt, selection, answer) : opening(voice, prompt, view);
  if (!answer && selection.skill !== null)
    sentence = voice.say(
      { zh: "{skill}：要当哪种牌？", en: "{skill}: which card is it to be?" },
      { skill: voice.skill(selection.skill) },
    );
  const needed = answer?.option.cards?.min ?? 0;
  const counted = needed > 1 ? [...sentence, { text: ` (${selection.cards.length}/${needed})` }] : sentence;
  // A draft and a line-up are for the whole side.
  const forOneSeat = prompt.kind !== "draft" && prompt.kind !== "lineup" && askedSeats(prompt).length > 0;
  if (view.held.length < 2 || !forOneSeat) return counted;
  return voice.sayer({ who: voice.seat(prompt.seat), counted })("{who}：{counted}", "{who}: {counted}");
}

/** The sentence for those who have nothing to answer. */
export function waitingFor(voice: Voice, { waiting, held, mode }: View): Sentence {
  const others = waiting?.seats.filter((other) => !held.includes(other)) ?? [];
  if (!waiting || others.length === 0) return [{ text: "…" }];
  const common = sayerOf(voice, waiting.about);
  const say: Say = (zh, en) => common(zh, en, { who: voice.seats(others.slice(0, 3)) });
  switch (waiting.kind) {
    case "hero":
    case "draft":
    case "lineup":
      return say("等待{who}选将", "Waiting for {who} to choose");
    case "kingdom":
      return say("等待{who}选择势力", "Waiting for {who} to choose a kingdom");
    case "redraw":
      return say("等待{who}确认起手牌", "Waiting for {who} to settle on a hand");
    case "play":
      return say("{who}正在出牌", "{who} is playing");
    case "discard":
      return say("{who}正在弃牌", "{who} is discarding");
    case "respond":
      return say("等待{who}出{need}", "Waiting for a {need} from {who}");
    case "nullify":
      return say("{card}即将对{target}生效", "{card} is about to affect {target}");
    case "rescue":
      return say("{target}濒死，等待救援", "{target} is dying and waits for help");
    case "pindian":
      return say("等待{who}拼点", "Waiting for {who} to pick a contest card");
    case "skill":
      return say("等待{who}响应{skill}", "Waiting for {who}: {skill}");
    case "card":
      return say("等待{who}响应{card}", "Waiting for {who}: {card}");
    case "mode": {
      const own = voice.lore.mode(mode).prompts[`awaiting_${waiting.about?.ask}`];
      return own ? say(own.zh, own.en) : say("等待{who}决定", "Waiting for {who} to decide");
    }
  }
}

export function passLabel({ kind, about, options }: Prompt, mode?: ModeInfo): Text {
  const own = kind === "mode" && mode?.choices[`no_${about?.ask}`];
  if (own) return own;
  if (options.some(({ cards }) => cards?.ordered)) return { zh: "不调整", en: "Leave" };
  if (kind === "play") return { zh: "结束出牌", en: "End turn" };
  if (kind === "respond" || kind === "nullify") return { zh: "不出", en: "Pass" };
  if (about?.ask === "give") return { zh: "自己留下", en: "Keep" };
  return kind === "rescue" ? { zh: "不救", en: "Pass" } : { zh: "不了", en: "Decline" };
}

/** The label of an option that is one branch among several; null for the plain way, which is just confirmed. */
export function branchLabel(
  voice: Voice,
  prompt: Prompt,
  { choice, via, use, skill, of }: Option,
  mode: Mode | null,
): Sentence | null {
  const say = sayerOf(voice, prompt.about);
  const owner = prompt.kind === "mode" ? voice.lore.mode(mode) : voice.lore.skill(skill ?? prompt.about?.skill ?? "");
  const label = choice === undefined ? undefined : owner.choices[choice];
  if (label) return say(label.zh, label.en);
  const kingdom = prompt.kind === "kingdom" && KINGDOMS.find((each) => each === choice);
  if (kingdom) return voice.say(kingdomNames[kingdom]);
  if (prompt.kind === "redraw") return choice === "keep" ? say("保留", "Keep") : say("换牌", "Redraw");
  if (choice === "recast") return say("重铸", "Recast");
  if (choice !== undefined && prompt.kind !== "draft") return [{ text: choice }];
  const hasTwin = prompt.options.some((other) => other.skill === skill && other.of !== of);
  if (hasTwin && !via) return voice.seat(of);
  return via === undefined ? null : say("当{use}", "As {use}", { use: voice.kind(use) });
}
