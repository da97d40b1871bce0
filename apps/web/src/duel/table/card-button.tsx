import { type Pickable, unusableReason } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { cx, toast, useT } from "../../ui/index.ts";
import { CardFace, cardLabel } from "../cards/card-face.tsx";
import { variables } from "../css-variables.ts";
import { Explained } from "../explain/explanation.tsx";
import type { CardGrid, Size } from "../scene/layout.ts";
import { useScene } from "../scene/scene.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { unusableReasons } from "../words/terms.ts";
import styles from "./cards.module.css";

export function Cards({ grid, children }: { grid: CardGrid; children: ReactNode }): ReactNode {
  return (
    <div className={styles.grid} style={variables({ columns: String(grid.columns), column: grid.width })}>
      {children}
    </div>
  );
}

interface CardButtonProps {
  card: Pickable;
  size: Size;
  /** Where it lies, if not in the hand. */
  place?: string;
  /** Says `place` across the picture, and not only along its edge. */
  banded?: boolean;
  /** What stands for an unseen card. */
  children?: ReactNode;
}

/** A card that can be picked. One that can't is dimmed, and says why. */
export function CardButton({ card, size, place, banded, children }: CardButtonProps): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { choice, habits, pointed } = useScene();
  const { prompt, selection, offer } = choice;
  const order = selection.cards.indexOf(card);
  const open = offer.cards.includes(card) || order >= 0;
  // A hand that may be redrawn is there to be judged, and not picked from.
  const asking = prompt !== null && prompt.kind !== "redraw" && (prompt.kind === "play" || !habits.answering);
  const reason = selection.skill === null && prompt ? unusableReason(prompt, card) : undefined;
  const why = reason ? unusableReasons[reason] : strings.notThisCard;
  const ordered = prompt?.options.some((option) => option.cards?.ordered);
  const name = t(card === "hand" ? strings.randomCard : cardLabel(lore, card));
  const button = (
    <button
      type="button"
      data-card={card}
      data-pick={open ? "card" : undefined}
      aria-pressed={order >= 0}
      aria-disabled={!open}
      className={cx(
        styles.card,
        asking && !open && styles.dimmed,
        order >= 0 && styles.chosen,
        order < 0 && open && pointed.cards.includes(card) && styles.pointed,
      )}
      onClick={() => (open ? choice.pressCard(card) : asking && toast(why, { seconds: 2 }))}
    >
      <span className="visually-hidden">{[name, place, asking && !open && t(why)].filter(Boolean).join(" · ")}</span>
      <span aria-hidden="true">
        {card === "hand" ? children : <CardFace card={card} caption={banded ? undefined : place} {...size} />}
        {place && (card === "hand" || banded) && <span className={styles.place}>{place}</span>}
        {ordered && order >= 0 && <span className={styles.order}>{order + 1}</span>}
      </span>
    </button>
  );
  if (card === "hand") return button;
  return (
    <Explained topic={{ kind: lore.card(card).name }} note={asking && (reason || !open) ? t(why) : undefined}>
      {button}
    </Explained>
  );
}
