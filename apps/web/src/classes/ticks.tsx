import type { ReactNode } from "react";
import { Tick } from "../ui/tick.tsx";
import styles from "./classes.module.css";

type TicksProps<Item> = {
  /** Of the box that ticks them all. */
  label: string;
  items: Item[];
  ticked: Item[];
  show(item: Item): ReactNode;
  onChange(ticked: Item[]): void;
};

/** Some of a class. `ticked` may also hold items of other lists, which stay. */
export function Ticks<Item>({ label, items, ticked, show, onChange }: TicksProps<Item>): ReactNode {
  const chosen = new Set(ticked);
  const box = (some: Item[], name: ReactNode, key?: number): ReactNode => (
    <Tick
      key={key}
      checked={some.every((item) => chosen.has(item))}
      onChange={(checked) => onChange([...ticked.filter((item) => !some.includes(item)), ...(checked ? some : [])])}
    >
      {name}
    </Tick>
  );
  return (
    <div>
      {box(items, <b>{label}</b>)}
      <div className={styles.ticks}>{items.map((item, place) => box([item], show(item), place))}</div>
    </div>
  );
}
