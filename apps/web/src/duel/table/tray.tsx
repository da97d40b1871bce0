import type { Pickable, Prompt, View } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { useT } from "../../ui/index.ts";
import { CardBack } from "../cards/card-back.tsx";
import { strings } from "../strings.ts";
import { CardButton, Cards } from "./card-button.tsx";
import { fitCards, type Size } from "./layout.ts";
import { useScene } from "./scene.ts";

const ownerOf = (prompt: Prompt): number | undefined =>
  prompt.options.find((option) => option.cards && !option.targets && option.use === undefined)?.with;

/** Whether the prompt's cards are spent by their owner, and not picked out of someone's zones. */
export const isOwnPick = (prompt: Prompt): boolean => prompt.kind === "play" || ownerOf(prompt) === undefined;

/** The cards of a prompt that don't lie in front of the viewer: another's, the table's or the deck's. */
export function trayCards(prompt: Prompt | null, view: View): Pickable[] {
  if (!prompt) return [];
  const { hand = [], equipment = [] } = view.seats[view.seat ?? -1] ?? {};
  const own: Pickable[] = isOwnPick(prompt) ? [...hand, ...equipment] : [];
  return [...new Set(prompt.options.flatMap((option) => option.cards?.from ?? []))].filter(
    (card) => !own.includes(card),
  );
}

export function Tray({ cards, room }: { cards: Pickable[]; room: Size }): ReactNode {
  const t = useT();
  const { view, players, layout, choice } = useScene();
  const owner = (choice.prompt && ownerOf(choice.prompt)) ?? -1;
  const { handCount = 0, equipment = [], judgement = [] } = view.seats[owner] ?? {};
  const grid = fitCards(cards.length, room, layout.card);
  const placeOf = (card: Pickable): string | undefined => {
    if (card === "hand") return t(strings.handCount(handCount));
    if (equipment.includes(card)) return t(strings.equipped);
    return judgement.includes(card) ? t(strings.pending) : undefined;
  };
  return (
    <Cards grid={grid}>
      {cards.map((card) => (
        <CardButton key={card} card={card} size={grid} place={placeOf(card)}>
          <CardBack design={players[owner]?.cardBack} width={grid.width} height={grid.height} />
        </CardButton>
      ))}
    </Cards>
  );
}
