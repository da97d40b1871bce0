import type { ComponentProps, ReactNode } from "react";
import { cx } from "./format.ts";
import { useTitle } from "./hooks.ts";
import styles from "./layout.module.css";

type Titled = { actions?: ReactNode; className?: string; children?: ReactNode };

/** A screen under the hall's bar: a centred column with a brush title, which also names the tab. */
export function Page(props: Titled & { title: string; subtitle?: ReactNode; narrow?: boolean }): ReactNode {
  const { title, subtitle, actions, narrow, className, children } = props;
  useTitle(title);
  return (
    <div className={cx(styles.page, narrow && styles.narrow, className)}>
      <div className={styles.pageHead}>
        <div>
          <h1>{title}</h1>
          {subtitle && <p className="dim">{subtitle}</p>}
        </div>
        {actions && <Row>{actions}</Row>}
      </div>
      {children}
    </div>
  );
}

export function Panel({ title, actions, className, children }: Titled & { title?: ReactNode }): ReactNode {
  return (
    <section className={cx(styles.panel, className)}>
      {title && (
        <div className={styles.panelHead}>
          <h2>{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

/** Things one under another. */
export function Stack({ gap = 14, className, ...rest }: ComponentProps<"div"> & { gap?: number }): ReactNode {
  return <div className={cx(styles.stack, className)} style={{ gap }} {...rest} />;
}

type RowProps = {
  justify?: "flex-start" | "center" | "flex-end" | "space-between";
  className?: string;
  children: ReactNode;
};

/** Things side by side, wrapping. It spaces them with margins, as iOS 14 has no flex gap. */
export function Row({ justify, className, children }: RowProps): ReactNode {
  return (
    <div className={className}>
      <div className={styles.row} style={{ justifyContent: justify }}>
        {children}
      </div>
    </div>
  );
}

export function Tag({ tone, children }: { tone?: "gold" | "jade" | "red"; children: ReactNode }): ReactNode {
  return <span className={cx(styles.tag, tone && styles[tone])}>{children}</span>;
}

/** A count of things that wait for the player. Nothing at zero. */
export function Badge({ count }: { count: number }): ReactNode {
  return count > 0 && <span className={styles.badge}>{count > 99 ? "99+" : count}</span>;
}

/** A styled table: give it a thead and a tbody. A row with aria-current is the viewer's own. */
export function DataTable({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.scroller}>
      <table className={styles.table} aria-label={label}>
        {children}
      </table>
    </div>
  );
}

const AVATAR_COLOURS = ["#8e2a22", "#23466f", "#22603f", "#6b4a17", "#5a3470", "#1d5a63"];

/** A seal with the first character of a name. */
export function Avatar({ name, size = 36 }: { name: string; size?: number }): ReactNode {
  const characters = [...name];
  const hash = characters.reduce((sum, character) => sum + (character.codePointAt(0) ?? 0), 0);
  const backgroundColor = AVATAR_COLOURS[hash % AVATAR_COLOURS.length];
  return (
    <span
      className={styles.avatar}
      style={{ width: size, height: size, fontSize: size * 0.48, backgroundColor }}
      data-initial={characters[0]?.toUpperCase()}
      aria-hidden="true"
    />
  );
}
