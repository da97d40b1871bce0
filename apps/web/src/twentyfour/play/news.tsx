import type { ReactNode } from "react";
import { cx } from "../../ui/index.ts";
import styles from "./screen.module.css";

type NewsProps = { headline: string; tone?: "good" | "bad"; children?: ReactNode };

/** What has just happened. It takes the room that is left, so the cards below never move. */
export function News({ headline, tone, children }: NewsProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list of solutions scrolls
    <div role="status" tabIndex={0} className={styles.news}>
      <div key={headline}>
        <p className={cx(styles.headline, tone && styles[tone])}>{headline}</p>
        {children}
      </div>
    </div>
  );
}
