import { type Choice, randomAction } from "@taoyuan/duel";
import type { Mind } from "@taoyuan/duel/pack";
import type { Prompt } from "@taoyuan/protocol/duel";
import { bestOf, choiceOf, type Move, movesAt, PASSING } from "./normal.ts";

const FORGETS_SKILL = 0.4;
const ENDS_TURN_EARLY = 0.12;
const MISSES_NULLIFY = 0.5;
/** A move this little worse than passing still looks good to a beginner: Wine with no Slash, a Slash into armour. */
const TEMPTING = -0.5;

/** A beginner knows friend from foe, dodges and heals, but plays cards in any order and keeps the wrong ones. */
export function easyChoice(mind: Mind, prompt: Prompt): Choice {
  const { random } = mind;
  const { kind, about } = prompt;
  if (kind === "discard" || kind === "pindian" || about?.ask === "pick") return randomAction(prompt, random);
  if (kind === "nullify" && random.chance(MISSES_NULLIFY)) return PASSING;

  const forgets = kind !== "rescue" && random.chance(FORGETS_SKILL);
  const isRemembered = ({ option }: Move): boolean => !(forgets && option.skill);
  const moves = movesAt(mind, prompt).filter(isRemembered);
  if (kind !== "play") return bestOf(mind, prompt, moves);

  const tempting = moves.filter(({ value, option }) => value > (option.skill ? 0 : TEMPTING));
  return tempting.length === 0 || random.chance(ENDS_TURN_EARLY) ? PASSING : choiceOf(random.pick(tempting));
}
