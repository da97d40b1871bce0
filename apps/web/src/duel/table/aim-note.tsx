import type { Seat } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { useT } from "../../ui/index.ts";
import { aimAt } from "../choice/aim.ts";
import { useScene } from "../scene/scene.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { barredReason } from "../words/terms.ts";
import styles from "./seat.module.css";

/** Over a portrait while targets are picked: how far it is, and why it can't be one. */
export function AimNote({ id, seat }: { id: string; seat: Seat }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { choice, view, habits } = useScene();
  const { distance = null, bar } = (habits.answering ? null : aimAt(choice, view, seat)) ?? {};
  return (
    <span id={id} className={styles.aimNote} data-aim={seat}>
      {distance !== null && <span>{t(strings.distanceSign(distance))}</span>}{" "}
      {bar && <b>{t(bar.skill ? lore.skill(bar.skill).name : barredReason(bar.reason).sign)}</b>}
    </span>
  );
}

/** The same in sentences. The distance is there whenever the prompt gives one, to explain a card that reaches nobody. */
export function AimFacts({ seat }: { seat: Seat }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { choice, view } = useScene();
  const { distance = choice.prompt?.distances?.[seat] ?? null, bar } = aimAt(choice, view, seat) ?? {};
  const why = bar && (bar.skill ? strings.shieldedBy(lore.skill(bar.skill).name) : barredReason(bar.reason).text);
  if (distance === null && !why) return null;
  return (
    <p>
      {distance !== null && <b>{t(strings.distance(distance))}</b>} {why && t(why)}
    </p>
  );
}
