// Cards that the viewer has seen go into a hand that is closed to them.
import type { Seat } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { cx, Glyph } from "../../ui/index.ts";
import { type SeenHand, seenHand } from "../recall/sightings.ts";
import { useScene } from "../scene/scene.ts";
import styles from "./seat.module.css";

export function useSeen(seat: Seat): SeenHand {
  const { view, sightings } = useScene();
  return view.seats[seat]?.hand ? { sure: [], unsure: [] } : seenHand(sightings, seat);
}

/** By the number of cards in hand, or `raised` over it to leave room for the name. A press on the portrait shows them. */
export function SeenSign({ seat, raised }: { seat: Seat; raised: boolean }): ReactNode {
  const { sure, unsure } = useSeen(seat);
  if (sure.length + unsure.length === 0) return null;
  return (
    <span
      className={cx(styles.seen, raised && styles.raised, sure.length === 0 && styles.doubted)}
      data-seen={sure.length}
    >
      <Glyph name="eye" size="1em" />
      {sure.length || "?"}
    </span>
  );
}
