import type { Seat } from "@taoyuan/protocol";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { cx, useMediaQuery, useT } from "../../ui/index.ts";
import { variables } from "../css-variables.ts";
import { type Gesture, type Scene, useScene } from "../scene/scene.ts";
import { labelAt } from "../scene/sitters.ts";
import { isThrow, phraseWords, throwWords } from "../words/gestures.ts";
import { plain } from "../words/sentence.ts";
import effects from "./effects.module.css";
import { type Spot, sitterElement, spotOf } from "./geometry.ts";
import styles from "./gestures.module.css";
import { Missile } from "./missiles.tsx";
import { Bubble } from "./speech.tsx";

/** One who holds several seats is at the one in front, or else at their first. */
function seatOf({ view: { holders }, bottom }: Scene, person: number): Seat {
  return holders[bottom] === person ? bottom : holders.indexOf(person);
}

function GestureSprite({ gesture, from, at = from }: Omit<Gesture, "key">): ReactNode {
  const [t, scene] = [useT(), useScene()];
  const calm = useMediaQuery("(prefers-reduced-motion: reduce)");
  const [source, target] = [seatOf(scene, from), seatOf(scene, at)];
  const anchor = useRef<HTMLDivElement>(null);
  const [[start, end], setSpots] = useState<(Spot | null)[]>([]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the seats move when the layout changes
  useLayoutEffect(() => {
    const board = anchor.current?.closest("[data-board]");
    if (board) setSpots([source, target].map((seat) => spotOf(board, sitterElement(board, seat))));
  }, [source, target, scene.layout]);

  const [who, whom] = [t(labelAt(scene.sitters, source)), t(labelAt(scene.sitters, target))];
  return (
    <div ref={anchor} data-gesture={gesture}>
      <p className="visually-hidden">
        {isThrow(gesture)
          ? plain(scene.voice.say(throwWords[gesture].told, { who, whom }))
          : `${who}: ${t(phraseWords[gesture])}`}
      </p>
      {start && !isThrow(gesture) && <Bubble spot={start} seat={source} text={t(phraseWords[gesture])} />}
      {start && end && isThrow(gesture) && (
        <span
          className={cx(styles.thrown, !calm && styles.moving)}
          style={variables({
            x: end.x,
            y: end.y,
            dx: start.x - end.x,
            dy: start.y - end.y,
            size: Math.min(end.width, end.height),
          })}
          aria-hidden="true"
        >
          {!calm && (
            <span className={styles.flying}>
              <Missile what={gesture} />
            </span>
          )}
          <span className={styles.landed} data-from={who}>
            <Missile what={gesture} broken />
          </span>
        </span>
      )}
    </div>
  );
}

/** Quick phrases by their speakers, and flowers and eggs on their way. */
export function GestureLayer(): ReactNode {
  const { gestures } = useScene();
  if (!gestures) return null;
  return (
    <div className={effects.layer} aria-live="polite">
      {gestures.shown.map(({ key, ...gesture }) => (
        <GestureSprite key={key} {...gesture} />
      ))}
    </div>
  );
}
