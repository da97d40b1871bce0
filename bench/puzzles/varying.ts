// A puzzle's neighbours are far likelier to be puzzles than a turn of self-play is.
import { sure } from "../../packages/duel/src/pack.ts";
import type { Random } from "../../packages/game/src/index.ts";
import type { CardId, Setup } from "../../packages/protocol/src/duel/index.ts";
import { rules } from "../duel-rules.ts";

type Laid = Setup["seats"][number];

/** The chance of each change, for the learner and for the rival. */
const ODDS = [
  { hero: 0.7, loses: 0.55, gains: 0.7, health: 0 },
  { hero: 0.6, loses: 0.2, gains: 0.5, health: 0.15 },
];

const cardsOf = ({ hand, equipment = [] }: Laid): CardId[] => [...hand, ...equipment];
const slotOf = (card: CardId): string | undefined => rules.cards[card]?.rule.slot;

/** The puzzle with a hero or a card or two from the same seats of another turn. Null if a hero would meet himself. */
export function crossed(puzzle: Setup, donor: Setup, random: Random): Setup | null {
  const inUse = puzzle.seats.flatMap(cardsOf);
  const seats = puzzle.seats.map((laid, seat): Laid => {
    const [odds, other] = [sure(ODDS[seat]), sure(donor.seats[seat])];
    const one = (chance: number, cards: CardId[]): CardId[] =>
      cards.length > 0 && random.chance(chance) ? [random.pick(cards)] : [];
    const hero = random.chance(odds.hero) ? other.hero : laid.hero;
    const hp = Math.min(sure(laid.hp) + (random.chance(odds.health) ? 1 : 0), sure(rules.heroes.get(hero)).hp);
    const lost = one(odds.loses, cardsOf(laid));
    const gained = one(
      odds.gains,
      cardsOf(other).filter((card) => !inUse.includes(card)),
    );
    const worn = gained.filter((card) => other.equipment?.includes(card));
    const stays = (card: CardId): boolean => !lost.includes(card);
    const equipment = (laid.equipment ?? []).filter((card) => stays(card) && !worn.map(slotOf).includes(slotOf(card)));
    const hand = [...laid.hand.filter(stays), ...gained.filter((card) => !worn.includes(card))];
    return { ...laid, hero, hp, hand, equipment: [...equipment, ...worn] };
  });
  return seats[0]?.hero === seats[1]?.hero ? null : { ...puzzle, seats };
}
