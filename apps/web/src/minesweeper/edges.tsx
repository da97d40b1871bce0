import { type ReactNode, useEffect, useState } from "react";
import { cx, Glyph } from "../ui/index.ts";
import styles from "./board.module.css";
import type { Zoom } from "./use-zoom.ts";

const SIDES = ["left", "right", "up", "down"] as const;
/** No more than the board's frame is out of sight. */
const SLACK_PX = 6;

function hiddenSides(box: HTMLElement): string {
  const hidden = {
    left: box.scrollLeft,
    right: box.scrollWidth - box.clientWidth - box.scrollLeft,
    up: box.scrollTop,
    down: box.scrollHeight - box.clientHeight - box.scrollTop,
  };
  return SIDES.filter((side) => hidden[side] > SLACK_PX).join();
}

/** Shades each side on which the board goes on: a phone shows no scroll bars, and whole cells can end at its edge. */
export function Edges({ zoom: { viewport } }: { zoom: Zoom }): ReactNode {
  const [hidden, setHidden] = useState("");
  useEffect(() => {
    const box = viewport.current;
    if (!box) return;
    const look = (): void => setHidden(hiddenSides(box));
    const observer = new ResizeObserver(look);
    for (const element of [box, ...box.children]) observer.observe(element);
    box.addEventListener("scroll", look);
    return () => {
      observer.disconnect();
      box.removeEventListener("scroll", look);
    };
  }, [viewport]);

  return SIDES.filter((side) => hidden.includes(side)).map((side) => (
    <div key={side} className={cx(styles.edge, styles[side])}>
      <Glyph className={styles.arrow} name={side === "up" ? "down" : side} />
    </div>
  ));
}
