import type { Language, Seat, Text } from "@taoyuan/protocol";
import type { Element, Event, EventOf, Mode } from "@taoyuan/protocol/duel";
import type { Lore } from "../lore.ts";
import { untranslated } from "../names.ts";
import { aboutChanges, type Had, remember } from "./changes.ts";
import { verdictOf } from "./ending.ts";
import { type Sentence, type Slots, Voice } from "./sentence.ts";
import { aboutSkills } from "./skills.ts";
import { phaseNames } from "./terms.ts";

export interface LogLine {
  /** The index of its event. */
  at: number;
  sentence: Sentence;
  /** It opens a turn. */
  heading: boolean;
}

const elements: Record<Element, Text> = {
  normal: { zh: "伤害", en: "damage" },
  fire: { zh: "火焰伤害", en: "fire damage" },
  thunder: { zh: "雷电伤害", en: "thunder damage" },
};

function moved(voice: Voice, event: EventOf<"moved">): Sentence | null {
  const { from, fromSeat, fromPile, toSeat, toPile, by } = event;
  let cards = event.cards ? voice.cards(event.cards) : voice.count(event.count);
  if (fromPile !== undefined)
    cards = voice.say({ zh: "{pile}中的{cards}", en: "{cards} ({pile})" }, { cards, pile: voice.pile(fromPile) });
  const slots = { cards, from: voice.seat(fromSeat), to: voice.seat(toSeat), by: voice.seat(by ?? fromSeat) };
  const say = voice.sayer(slots);
  if (toPile !== undefined) {
    const pile = voice.pile(toPile);
    return fromSeat === undefined || fromSeat === toSeat
      ? say("{to}将{cards}置为{pile}", "{to} adds {cards} to {pile}", { pile })
      : say("{to}将{from}的{cards}置为{pile}", "{to} adds {cards} from {from} to {pile}", { pile });
  }
  switch (event.reason) {
    case "draw":
      return say("{to}摸了{cards}", "{to} draws {cards}");
    case "discard":
      if (fromSeat === undefined) return say("{cards}进入弃牌堆", "Discarded: {cards}");
      if (by === undefined || by === fromSeat) return say("{from}弃置了{cards}", "{from} discards {cards}");
      return say("{by}弃置了{from}的{cards}", "{by} makes {from} lose {cards}");
    case "gain":
      if (fromSeat === undefined || fromSeat === toSeat) return say("{to}获得了{cards}", "{to} gains {cards}");
      return say("{to}获得了{from}的{cards}", "{to} takes {cards} from {from}");
    case "give":
      if ((by ?? fromSeat) === toSeat) return say("{to}留下了{cards}", "{to} keeps {cards}");
      return say("{by}交给{to}{cards}", "{by} gives {cards} to {to}");
    case "recast":
      return say("{from}重铸了{cards}", "{from} recasts {cards}");
    case "redraw":
      return say("{from}换掉了起手牌", "{from} puts the opening hand back for another");
    case "reveal":
      return say("亮出{cards}", "Turned up: {cards}");
    case "replace":
      return say("{from}换下了{cards}", "{from} puts away {cards}");
    case "place":
      if (event.to === "deck") return say("{cards}置于牌堆顶", "On top of the deck: {cards}");
      if (from === "table")
        return event.to === "judgement" ? say("{cards}置入{to}的判定区", "{cards} now hangs over {to}") : null;
      return say("{by}把{from}的{cards}移给了{to}", "{by} moves {cards} from {from} to {to}");
    case "exchange":
      return toSeat === undefined ? null : say("{to}换得{cards}", "{to} gets {cards} in exchange");
    default:
      return null;
  }
}

function supplied(voice: Voice, event: EventOf<"used" | "played">): Sentence {
  const { seat, card, cards, skill } = event;
  const used = event.type === "used" ? event : null;
  const others = used?.targets.filter((target) => target !== seat || used.targets.length > 1) ?? [];
  const [first] = cards;
  const itself = first !== undefined && cards.length === 1 && voice.lore.card(first).name === card;
  const equips = used !== null && voice.lore.kind(card).type === "equipment";
  const usedVerb = equips ? { zh: "装备了", en: "equips" } : { zh: "使用", en: "uses" };
  const slots: Slots = {
    who: voice.seat(seat),
    verb: voice.say(used ? usedVerb : { zh: "打出", en: "plays" }),
    on: others.length > 0 ? voice.say({ zh: "对{them}", en: " on {them}" }, { them: voice.seats(others) }) : "",
    kind: itself ? voice.cards(cards) : voice.kind(card),
    cards: voice.cards(cards),
  };
  const skills = [...new Set([skill, used?.via])].flatMap((id) => (id === undefined ? [] : [voice.skill(id)]));
  if (skills.length > 0) slots.by = voice.say({ zh: "发动{it}，", en: ", by {it}" }, { it: voice.list(skills) });
  if (used?.victim !== undefined)
    slots.victim = voice.say({ zh: "，令其攻击{it}", en: ", to attack {it}" }, { it: voice.seat(used.victim) });
  const say = voice.sayer(slots);
  return itself || cards.length === 0
    ? say("{who}{by}{on}{verb}{kind}{victim}", "{who} {verb} {kind}{on}{victim}{by}")
    : say("{who}{by}将{cards}当{kind}{on}{verb}", "{who} {verb} {cards} as {kind}{on}{by}");
}

function choiceOf(voice: Voice, skill: string, choice: string | undefined): Sentence {
  const label = choice === undefined ? undefined : voice.lore.skill(skill).choices[choice];
  return label ? voice.say(label, { count: "X" }) : [];
}

/** What happens before the first turn, and to the people in the seats. */
function aboutSeating(voice: Voice, event: Event, mode: Mode | null, events: Event[]): Sentence | null {
  const who = "seat" in event ? voice.player(event.seat) : [];
  const say = voice.sayer({ who });
  switch (event.type) {
    case "started":
      if (voice.lore.mode(mode).namesFirst) return null;
      return say("{who}先行动", "{who} moves first", { who: voice.player(event.first) });
    case "first_named":
      return say("{who}先行动", "{who} moves first", { who: voice.seat(event.seat) });
    case "decided":
      return say("{who}：{choice}", "{who}: {choice}", {
        who: voice.seat(event.seat),
        choice: voice.say(voice.lore.mode(mode).choices[event.choice] ?? untranslated(event.choice)),
      });
    case "turn_abandoned":
      return say("结算中止，本回合立即结束", "All that was under way stops, and the turn is over");
    case "role_dealt":
      return say("{who}的身份是{role}", "{who}: {role}", { role: voice.say(voice.lore.role(mode, event.role).name) });
    case "drafted":
      if (event.hero === undefined) return say("{who}选了一名暗将", "{who} drafts a face-down hero");
      return say("{who}选了{hero}", "{who} drafts {hero}", { hero: voice.hero(event.hero) });
    case "hero_entered":
      return say("{who}的{hero}登场", "{hero} enters for {who}", { hero: voice.hero(event.hero) });
    case "timed_out":
      return say("{who}超时", "{who} runs out of time");
    case "stood_in":
      if (event.entrusted) return say("{who}开始托管", "{who} hands the seat to a bot");
      if (event.left) return say("{who}离开了对局", "{who} leaves the game");
      return say("电脑接替了{who}", "A bot stands in for {who}");
    case "returned":
      return say("{who}回来了", "{who} is back");
    case "ended": {
      const over = say("对局结束：{why}", "Game over. {why}", { why: verdictOf(voice, events) ?? undefined });
      const scores = event.scores?.map((score, seat) => [...voice.seat(seat), { text: ` ${score}` }]);
      return scores
        ? say("{over}。得分：{scores}", "{over}. Scores: {scores}", { over, scores: voice.list(scores) })
        : over;
    }
    default:
      return null;
  }
}

function aboutHealth(voice: Voice, event: Event, mode: Mode | null): Sentence | null {
  const who = "seat" in event ? voice.seat(event.seat) : [];
  const numbers = "amount" in event ? { amount: event.amount, hp: event.hp } : {};
  const say = voice.sayer({ who, ...numbers });
  switch (event.type) {
    case "damaged":
      return say(
        "{who}受到{chain} {amount} 点{element}，体力 {hp}",
        "{who} takes {amount} {element}{chain}, down to {hp}",
        {
          element: voice.say(elements[event.element]),
          chain: event.spread && voice.say({ zh: "连环传导的", en: " through the chains" }),
        },
      );
    case "hp_lost":
      return say("{who}失去 {amount} 点体力，体力 {hp}", "{who} loses {amount} health, down to {hp}");
    case "healed":
      return say("{who}回复 {amount} 点体力，体力 {hp}", "{who} heals {amount}, up to {hp}");
    case "chained":
      return event.chained ? say("{who}被连环", "{who} is chained") : say("{who}解除连环", "{who} is unchained");
    case "dying":
      return say("{who}濒死", "{who} is dying");
    case "died":
      if (!event.role) return say("{who}阵亡", "{who} falls");
      return say("{who}阵亡，身份是{role}", "{who} falls: {role}", {
        role: voice.say(voice.lore.role(mode, event.role).name),
      });
    default:
      return null;
  }
}

function aboutPlay(voice: Voice, event: Event): Sentence | null {
  const common: Slots = {
    who: "seat" in event ? voice.seat(event.seat) : [],
    skill: "skill" in event ? voice.skill(event.skill) : [],
    card: "card" in event ? voice.kind(event.card) : [],
    face: "cardId" in event ? voice.cards([event.cardId]) : [],
    cause: "cause" in event ? voice.skill(event.cause) : [],
  };
  const say = voice.sayer(common);
  switch (event.type) {
    case "turn_began":
      if (event.extra) return say("{who}的额外回合", "{who}'s extra turn");
      return say("第 {round} 轮 · {who}的回合", "Round {round} · {who}'s turn", { round: event.round });
    case "phase_skipped":
      return say("{who}跳过{phase}阶段", "{who} skips the {phase} phase", {
        phase: voice.say(phaseNames[event.phase]),
      });
    case "moved":
      return moved(voice, event);
    case "used":
    case "played":
      return supplied(voice, event);
    case "reshuffled":
      return say("弃牌堆洗入牌堆", "The discards are shuffled under the deck");
    case "shown":
      return say("{who}展示了{cards}", "{who} shows {cards}", { cards: voice.cards(event.cards) });
    case "peeked":
      return say("{who}观看了牌堆顶的{cards}", "{who} looks at {cards} on top of the deck", {
        cards: event.cards ? voice.cards(event.cards) : voice.count(event.count),
      });
    case "arranged":
      return say(
        "{who}将 {top} 张放在牌堆顶，{bottom} 张放在牌堆底",
        "{who} puts {top} on top and {bottom} at the bottom",
        {
          top: event.top,
          bottom: event.bottom,
        },
      );
    case "invoked": {
      if (voice.lore.skill(event.skill).tags.includes("awakening"))
        return say("{who}觉醒：{skill}", "{who} awakens: {skill}");
      const choice = choiceOf(voice, event.skill, event.choice);
      return say("{who}{on}发动{skill}{choice}", "{who} invokes {skill}{on}{choice}", {
        on: event.targets?.length ? say("对{them}", " on {them}", { them: voice.seats(event.targets) }) : "",
        choice: choice.length > 0 ? say("：{choice}", ": {choice}", { choice }) : "",
      });
    }
    case "chose":
      return say("{who}选择：{choice}", "{who} chooses: {choice}", {
        choice: choiceOf(voice, event.skill, event.choice),
      });
    case "redirected":
      return say("{card}的目标由{who}改为{to}", "{card} turns from {who} to {to}", { to: voice.seat(event.to) });
    case "unaffected":
      return say("因{skill}，{card}对{who}无效", "{skill} shields {who} from {card}");
    case "cancelled":
      return say("{card}对{who}的效果被抵消", "{card} fails against {who}");
    case "judging":
      return say("{who}为{cause}判定，翻出{face}", "{who} judges for {cause} and turns up {face}");
    case "retried":
      return say("{by}发动{skill}，将判定牌改为{face}", "{by} changes the judgement to {face}, by {skill}", {
        by: voice.seat(event.by),
      });
    case "judged":
      return event.hit ? say("{cause}生效", "{cause} takes effect") : say("{cause}未生效", "{cause} has no effect");
    case "pindian":
      return say(
        "{who}以{own}与{target}的{other}拼点，{outcome}",
        "{who} sets {own} against {target}'s {other}, and {outcome}",
        {
          target: voice.seat(event.target),
          own: voice.cards(event.cards.slice(0, 1)),
          other: voice.cards(event.cards.slice(1)),
          outcome: event.won ? say("赢了", "wins") : say("没赢", "doesn't win"),
        },
      );
    default:
      return null;
  }
}

/**
 * Tells the story from the event at `from` on. Each line names the heroes who sat there at the time, so it never
 * changes: the teller keeps the lines that it has made.
 */
export function logTeller(
  lore: Lore,
  language: Language,
  playerAt: (seat: Seat) => string,
): (events: Event[], from?: number) => LogLine[] {
  const seats = new Map<Seat, Had>();
  const voice = new Voice(lore, language, (seat) => seats.get(seat)?.hero ?? null, playerAt);
  const made = new WeakMap<Event, LogLine[]>();
  function linesOf(event: Event, at: number, mode: Mode | null, events: Event[]): LogLine[] {
    const known = made.get(event);
    if (known) return known;
    const sentence =
      aboutPlay(voice, event) ??
      aboutSkills(voice, event) ??
      aboutHealth(voice, event, mode) ??
      aboutChanges(voice, event, seats) ??
      aboutSeating(voice, event, mode, events);
    const lines = sentence ? [{ at, sentence, heading: event.type === "turn_began" }] : [];
    made.set(event, lines);
    return lines;
  }
  return (events, from = 0) => {
    seats.clear();
    const mode = events[0]?.type === "started" ? events[0].mode : null;
    return events.flatMap((event, at) => {
      const lines = at < from ? [] : linesOf(event, at, mode, events);
      remember(seats, event);
      return lines;
    });
  };
}
