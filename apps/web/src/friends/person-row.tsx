import type { UserRef } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Link, useLocation, useSearch } from "wouter";
import { Avatar, Badge, useStore } from "../ui/index.ts";
import { inbox } from "./circle.ts";
import styles from "./friends.module.css";

type PersonRowProps = { user: UserRef; href?: string; note?: ReactNode; children?: ReactNode };

/** A person in a list, with buttons. It leads to their conversation unless `href` says otherwise. */
export function PersonRow({ user, href, note, children }: PersonRowProps): ReactNode {
  const [path] = useLocation();
  const search = useSearch(); // the list beside a conversation stays on its tab
  const conversation = `/friends/${user.id}`;
  const unread = useStore(inbox).data?.find((each) => each.with.id === user.id)?.unread ?? 0;
  return (
    <li className={styles.row} aria-current={!href && path === conversation}>
      <Link href={href ?? (search ? `${conversation}?${search}` : conversation)} className={styles.person}>
        <Avatar name={user.name} size={38} />
        <span className={styles.who}>
          <bdi>{user.name}</bdi>
          {note && <small>{note}</small>}
        </span>
        <span className={styles.unread}>
          <Badge count={path === conversation ? 0 : unread} />
        </span>
      </Link>
      {children}
    </li>
  );
}
