import type { Pickable, Prompt, SeatView } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { useT } from "../../ui/index.ts";
import { CardBack } from "../cards/card-back.tsx";
import { cardsAskedFor } from "../choice/selection.ts";
import type { Choice } from "../choice/use-choice.ts";
import { fitCards, type Size } from "../scene/layout.ts";
import { useScene } from "../scene/scene.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { plain } from "../words/sentence.ts";
import { CardButton, Cards } from "./card-button.tsx";
import { laidBefore, placeOf } from "./places.ts";

const ownerOf = (prompt: Prompt): number | undefined =>
  prompt.options.find((option) => option.cards && !option.targets && option.use === undefined)?.with;

/** Whether the prompt's cards are spent by their owner, and not picked out of someone's zones. */
export const isOwnPick = (prompt: Prompt): boolean => prompt.kind === "play" || ownerOf(prompt) === undefined;

/**
 * The cards of a prompt that don't lie in front of the viewer: another's, the table's or the deck's. With them
 * go those that it is `seeing`, which it may not be able to pick.
 */
export function trayCards(
  { prompt, selection }: Choice,
  front: SeatView | undefined,
  seeing: Pickable[] = [],
): Pickable[] {
  if (!prompt) return [];
  const own: Pickable[] = isOwnPick(prompt) ? [...(front?.hand ?? []), ...laidBefore(front)] : [];
  // A play phase lasts, so a skill's cards cover the table only while its button is down.
  const asked =
    prompt.kind === "play"
      ? cardsAskedFor(prompt, selection)
      : prompt.options.flatMap(({ cards }) => cards?.from ?? []);
  return [...new Set([...(prompt.kind === "skill" ? seeing : []), ...asked])].filter((card) => !own.includes(card));
}

export function Tray({ cards, room }: { cards: Pickable[]; room: Size }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, sitters, layout, choice, voice } = useScene();
  const owner = (choice.prompt && ownerOf(choice.prompt)) ?? -1;
  const { handCount = 0 } = view.seats[owner] ?? {};
  const grid = fitCards(cards.length, room, layout.card);
  const captionOf = (card: Pickable): string | undefined => {
    const place = card === "hand" ? strings.handCount(handCount) : placeOf(lore, view, card);
    const holders = choice.prompt?.options.filter((option) => option.cards && option.with !== undefined) ?? [];
    const holder = holders.find(({ cards }) => cards?.from.includes(card))?.with;
    const isOneOfSeveral = holder !== undefined && holders.some((option) => option.with !== holder);
    return isOneOfSeveral ? plain(voice.seat(holder)) : place && t(place);
  };
  return (
    <Cards grid={grid}>
      {cards.map((card) => (
        <CardButton key={card} card={card} size={grid} place={captionOf(card)}>
          <CardBack design={sitters[owner]?.cardBack} width={grid.width} height={grid.height} />
        </CardButton>
      ))}
    </Cards>
  );
}
