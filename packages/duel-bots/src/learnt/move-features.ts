// What the instinct reads of each answer: what it does, with which cards, and what the rules of thumb make of it.
import { type Mind, sure } from "@taoyuan/duel/pack";
import { type Option, PASS, type Pickable, type Prompt } from "@taoyuan/protocol/duel";
import type { Move } from "../normal.ts";
import { mix, word } from "./features.ts";
import { kindOf } from "./layout.ts";
import { foeOf } from "./scene.ts";

const USUAL = word("usual");
const VALUED = word("valued");
const LIKED = word("liked");
const USES = word("uses");
const INVOKES = word("invokes");
const AIMS = word("aims");
const COUNT = word("count");
const RANK = word("rank");
const FORGOES = word("forgoes");
const BEFORE = word("before");
const UNSEEN = word("unseen");
const HELD = word("held");
const WORN = word("worn");
const THE_FOES = word("the foe's");
const ELSEWHERE = word("elsewhere");

/** The edges of the bands into which a value by rules of thumb falls. */
const BANDS = [-2.9, -1.5, -0.7, -0.25, 0, 0.25, 0.7, 1.5, 3];

/** `moves` starts with the answer of the rules of thumb. */
export function featuresOfMoves(mind: Mind, prompt: Prompt, moves: Move[]): number[][] {
  const kind = word(prompt.kind);
  const question = questionOf(mind, prompt);
  const usual = sure(moves[0]);
  const deeds = moves.map(({ option }) => deedOf(mind, question, option));

  return moves.map((move, place) => {
    const { option, value, cards = [], targets } = move;
    const deed = deeds[place] as number;
    const keys = [deed];
    if (move === usual) keys.push(mix(kind, USUAL), mix(deed, USUAL));
    if (option.id === PASS) {
      if (prompt.kind !== "play") return keys;
      // Ending the phase gives up every option, where taking one only puts off the rest.
      for (const [at, other] of moves.entries())
        if (other !== move && moves.findIndex((first) => first.option === other.option) === at)
          keys.push(mix(mix(deeds[at] as number, FORGOES), Number(other.value > 0)));
      return keys;
    }
    keys.push(
      mix(
        mix(kind, VALUED),
        BANDS.findLastIndex((edge) => value > edge),
      ),
    );
    if (value > 0) keys.push(mix(deed, LIKED));
    if (option.use) keys.push(mix(mix(kind, USES), word(option.use)));
    if (option.skill) keys.push(mix(INVOKES, word(option.skill)));
    if (prompt.kind === "play" && option !== usual.option && usual.option.id !== PASS)
      keys.push(mix(mix(BEFORE, stepOf(mind, option)), stepOf(mind, usual.option)));
    if (targets && option.targets && option.targets.from.length > option.targets.min)
      keys.push(mix(mix(deed, AIMS), 2 * targets.length + Number(targets.includes(mind.me.seat))));
    if (option.cards && option.cards.min < option.cards.max)
      keys.push(mix(mix(deed, COUNT), Math.min(6, cards.length)));
    for (let at = 0; at < cards.length; at++) addCard(keys, mind, prompt, option, deed, cards, at);
    return keys;
  });
}

function questionOf({ me }: Mind, { kind, about }: Prompt): number {
  if (!about) return word(kind);
  const { skill, card, ask, cause, target, count = 0 } = about;
  const subject = mix(mix(mix(word(kind), word(skill ?? card)), word(ask)), word(cause));
  return mix(subject, Number(target === me.seat) + (kind === "nullify" ? 2 * (count % 2) : 0));
}

function deedOf(mind: Mind, question: number, { id, use, skill, choice, gains }: Option): number {
  if (id === PASS) return mix(question, word(PASS));
  return mix(mix(mix(question, use ? kindOf(mind.rule(use)) : 0), word(skill)), word(choice ?? gains));
}

/** An option as a step in a play phase, coarsely enough that pairs of them are met often. */
function stepOf(mind: Mind, { use, skill }: Option): number {
  if (!use) return word(skill);
  const { type, family } = mind.rule(use);
  return word(type === "equipment" ? type : family);
}

function addCard(
  keys: number[],
  mind: Mind,
  { kind }: Prompt,
  option: Option,
  deed: number,
  cards: Pickable[],
  at: number,
): void {
  const { duel, me } = mind;
  const id = cards[at] as Pickable;
  if (id === "hand") return void keys.push(mix(deed, UNSEEN));
  const { rule, rank, color } = duel.card(id);
  const sort = kindOf(rule);
  const isItself = option.use !== undefined && option.skill === undefined;
  if (me.hand.includes(id)) {
    let left = 0;
    for (const other of me.hand) {
      const place = cards.indexOf(other);
      if ((place < 0 || place > at) && kindOf(duel.card(other).rule) === sort) left++;
    }
    keys.push(mix(mix(HELD, sort), Math.min(2, left)));
    if (!isItself) keys.push(mix(mix(deed, HELD), sort));
    if (!isItself && word(rule.id) !== sort) keys.push(mix(HELD, word(rule.id)));
    if (kind === "discard" || (kind === "play" && option.use === "slash")) keys.push(mix(deed, word(color)));
    if (kind === "pindian") keys.push(mix(RANK, rank));
  } else if (me.equipment.includes(id)) keys.push(mix(WORN, word(rule.id)), mix(mix(deed, WORN), sort));
  else if (foeOf(mind).equipment.includes(id)) keys.push(mix(THE_FOES, word(rule.id)), mix(mix(deed, THE_FOES), sort));
  else keys.push(mix(mix(mix(deed, ELSEWHERE), sort), option.cards?.ordered ? Math.min(3, at) : 0));
}
