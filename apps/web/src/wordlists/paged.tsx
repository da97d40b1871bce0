import { type ReactNode, useRef, useState } from "react";
import { Pager } from "../ui/index.ts";
import styles from "./wordlists.module.css";

type Props<Item> = { items: Item[]; size: number; children(shown: Item[]): ReactNode };

/** Shows a page of items that are all at hand. A turn of the page brings its top back into view. */
export function Paged<Item>({ items, size, children }: Props<Item>): ReactNode {
  const [wanted, setPage] = useState(1);
  const page = Math.max(1, Math.min(wanted, Math.ceil(items.length / size)));
  const top = useRef<HTMLDivElement>(null);
  const turn = (to: number): void => {
    setPage(to);
    if (top.current && top.current.getBoundingClientRect().top < 0) top.current.scrollIntoView();
  };
  return (
    <div ref={top} className={styles.paged}>
      {children(items.slice((page - 1) * size, page * size))}
      <Pager page={page} more={page * size < items.length} onChange={turn} />
    </div>
  );
}
