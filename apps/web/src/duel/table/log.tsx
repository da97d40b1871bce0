import type { Event } from "@taoyuan/protocol/duel";
import { memo, type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import { cx, useLanguage, useT } from "../../ui/index.ts";
import { Said } from "../explain/explanation.tsx";
import { labelAt, type Sitter } from "../scene/sitters.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { type LogLine, logTeller } from "../words/log.ts";
import { plain } from "../words/sentence.ts";
import styles from "./screen.module.css";

const MOST_SPOKEN = 12;
/** A reader within this many pixels of the end is following along. */
const NEAR_END = 40;

/** The lines for the latest `reach` events. */
export function useLog({ events, sitters }: { events: Event[]; sitters: Sitter[] }, reach = 3000): LogLine[] {
  const [lore, language] = [useLore(), useLanguage()];
  const tell = useMemo(
    () => logTeller(lore, language, (seat) => labelAt(sitters, seat)[language]),
    [lore, language, sitters],
  );
  return useMemo(() => tell(events, events.length - reach), [tell, events, reach]);
}

const Line = memo(
  ({ line }: { line: LogLine }): ReactNode => (
    <p className={cx(line.heading && styles.heading)}>
      <Said sentence={line.sentence} />
    </p>
  ),
);

/** It keeps to its last line, unless the reader has scrolled back. */
export function Log({ lines }: { lines: LogLine[] }): ReactNode {
  const t = useT();
  const box = useRef<HTMLElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current && lines.length > 0) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [lines]);
  return (
    <section
      ref={box}
      className={styles.log}
      aria-label={t(strings.log)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within a keyboard's reach
      tabIndex={0}
      data-log
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
      }}
    >
      {lines.map((line) => (
        <Line key={line.at} line={line} />
      ))}
    </section>
  );
}

/** The latest lines for a screen reader, which hears them whether or not the log is in sight. */
export function SpokenLog({ lines }: { lines: LogLine[] }): ReactNode {
  const t = useT();
  return (
    <div role="log" aria-label={t(strings.latest)} className="visually-hidden">
      {lines.slice(-MOST_SPOKEN).map(({ at, sentence }) => (
        <p key={at}>{plain(sentence)}</p>
      ))}
    </div>
  );
}
