import type { Text } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Empty, type Loadable, Loaded, Pager, useT } from "../ui/index.ts";
import styles from "./admin.module.css";

interface PagedProps<Data> {
  label: Text;
  empty: Text;
  from: Loadable<Data>;
  page: number;
  onPage(page: number): void;
  /** The page's `li` elements. */
  children(data: Data): ReactNode[];
}

/** A page of one of the console's lists, in whatever state it is. */
export function Paged<Data extends { more: boolean }>(props: PagedProps<Data>): ReactNode {
  const { label, empty, from, page, onPage, children } = props;
  const t = useT();
  const list = (items: ReactNode[]): ReactNode =>
    items.length === 0 ? (
      <Empty title={t(empty)} />
    ) : (
      <ul className={styles.entries} aria-label={t(label)}>
        {items}
      </ul>
    );
  // The pager stays while a page loads, and so keeps the focus.
  return (
    <div>
      <Loaded from={from}>{(data) => list(children(data))}</Loaded>
      <Pager page={page} more={from.data?.more ?? page > 1} onChange={onPage} />
    </div>
  );
}
