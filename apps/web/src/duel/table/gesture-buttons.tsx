import { type Seat, THROWS } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Button, usePressGuard, useT } from "../../ui/index.ts";
import { Missile } from "../effects/missiles.tsx";
import { useScene } from "../scene/scene.ts";
import { throwWords } from "../words/gestures.ts";
import styles from "./seat.module.css";

/** A flower and an egg for another player's seat. */
export function ThrowButtons({ seat, onThrown }: { seat: Seat; onThrown(): void }): ReactNode {
  const t = useT();
  const { view, gestures } = useScene();
  const guard = usePressGuard(seat); // they may open under the second half of a double tap on the portrait
  const make = gestures?.make;
  if (!make || view.held.includes(seat)) return null;
  return (
    <div className={styles.throws} {...guard.props}>
      {THROWS.map((what) => (
        <Button
          key={what}
          size="small"
          onClick={() => {
            make(what, view.holders[seat]);
            onThrown();
          }}
        >
          <Missile what={what} />
          {t(throwWords[what].action)}
        </Button>
      ))}
    </div>
  );
}
