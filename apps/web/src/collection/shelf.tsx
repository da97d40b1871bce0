import type { ReactNode } from "react";
import { cx, Dialog, Panel, Stack } from "../ui/index.ts";
import styles from "./collection.module.css";

/** A titled grid of tiles. Nothing if it has none. */
export function Shelf({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <Panel title={title}>
      <ul className={styles.shelf} aria-label={title}>
        {children}
      </ul>
    </Panel>
  );
}

type TileProps = { caption?: string; locked?: boolean; onOpen(): void; children: ReactNode };

/** A picture that opens its details. */
export function Tile({ caption, locked, onOpen, children }: TileProps): ReactNode {
  return (
    <li>
      <button
        type="button"
        className={cx(styles.tile, locked && styles.locked)}
        aria-haspopup="dialog"
        onClick={onOpen}
      >
        {children}
        {caption && <small>{caption}</small>}
      </button>
    </li>
  );
}

type DetailsProps = { title: string; picture: ReactNode; actions?: ReactNode; onClose(): void; children: ReactNode };

/** What a tile opens: a larger picture, and words beside it. */
export function Details({ picture, children, ...dialog }: DetailsProps): ReactNode {
  return (
    <Dialog wide {...dialog}>
      <div className={styles.details}>
        {picture}
        <Stack gap={12}>{children}</Stack>
      </div>
    </Dialog>
  );
}
