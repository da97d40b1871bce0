import type { ReactNode } from "react";
import { Avatar, Stack } from "../ui/index.ts";
import styles from "./groups.module.css";

type EntryProps = { name: string; title: ReactNode; note?: ReactNode; children?: ReactNode };

/** The three columns of a row about a person or a group. Put it in an element with the class `entry`. */
export function Entry({ name, title, note, children }: EntryProps): ReactNode {
  return (
    <>
      <Avatar name={name} />
      <Stack gap={2}>
        <p>{title}</p>
        {note && <small className="dim">{note}</small>}
      </Stack>
      <div className={styles.buttons}>{children}</div>
    </>
  );
}
