import type { Table } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Tag, useT } from "../../ui/index.ts";
import { strings } from "./strings.ts";

/** Says that the table's next game counts, or why it doesn't. */
export function RatedTag({ table: { unrated } }: { table: Table }): ReactNode {
  const t = useT();
  if (!unrated) return <Tag tone="gold">{t(strings.rated)}</Tag>;
  return <Tag>{t(strings.unrated[unrated])}</Tag>;
}
