import type { ReactNode } from "react";
import { cx, useStore, useT } from "../ui/index.ts";
import { circle, relationTo } from "./circle.ts";
import styles from "./friends.module.css";
import { strings } from "./strings.ts";

/** Whether a friend is here, or how anyone else stands with the player. */
export function Standing({ id }: { id: string }): ReactNode {
  const t = useT();
  const lists = useStore(circle).data;
  if (!lists) return null;
  const status = lists.friends.find((friend) => friend.id === id)?.status;
  if (!status) return t(strings.relations[relationTo(id, lists)]);
  return <span className={cx(styles.status, styles[status])}>{t(strings.statuses[status])}</span>;
}
