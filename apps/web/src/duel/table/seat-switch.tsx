import type { ReactNode } from "react";
import { Button, cx, useT } from "../../ui/index.ts";
import type { Front } from "../choice/use-front.ts";
import { useScene } from "../scene/scene.ts";
import { strings } from "../strings.ts";
import { plain } from "../words/sentence.ts";
import styles from "./table.module.css";

/** With `aside` it stands in the middle of the table, and not above the prompt. */
type SeatSwitchProps = Pick<Front, "asked" | "turnTo"> & { aside: boolean };

/** Where several of the viewer's seats are asked at once: which of them to answer for. */
export function SeatSwitch({ asked, turnTo, aside }: SeatSwitchProps): ReactNode {
  const t = useT();
  const { voice, bottom, habits } = useScene();
  if (asked.length < 2 || habits.answering) return null;
  return (
    <fieldset
      className={cx(styles.switch, aside && styles.aside)}
      aria-label={t(strings.answerFor)}
      data-box={aside ? undefined : true}
    >
      <span className={styles.for} aria-hidden="true">
        {t(strings.answerFor)}
      </span>
      {asked.map((seat) => (
        <Button key={seat} size="small" aria-pressed={seat === bottom} onClick={() => turnTo(seat)}>
          <span>{plain(voice.seat(seat))}</span>
        </Button>
      ))}
    </fieldset>
  );
}
