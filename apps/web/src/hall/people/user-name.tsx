import { tierOf, type UserRef } from "@taoyuan/protocol";
import { type ReactNode, useContext, useState } from "react";
import { Link } from "wouter";
import { useSession } from "../../session/index.ts";
import { cx, IconButton, Tag, useT } from "../../ui/index.ts";
import { ActionSheet, actionsOnUser } from "./actions.tsx";
import { Aliases } from "./aliases.ts";
import styles from "./people.module.css";
import { strings } from "./strings.ts";

export function UserName({ user, className }: { user: UserRef; className?: string }): ReactNode {
  const t = useT();
  const alias = useContext(Aliases).get(user.id);
  if (!user.name) return <span className="dim">{t(strings.deleted)}</span>;
  return (
    <Link href={`/users/${user.id}`} className={cx(styles.name, className)} title={alias ? user.name : undefined}>
      <bdi>{alias ?? user.name}</bdi>
    </Link>
  );
}

/** A button for what the features can do with this person: befriend, message, block. Nothing if there is nothing. */
export function UserMenu({ user }: { user: UserRef }): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  const actions = actionsOnUser(user, useSession().account);
  if (actions.length === 0) return null;
  return (
    <>
      <IconButton glyph="more" label={t(strings.actionsOn(user.name))} onClick={() => setOpen(true)} />
      {open && <ActionSheet title={<UserName user={user} />} actions={actions} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A provisional rating holds no tier. */
export function TierTag({ rating, provisional }: { rating: number; provisional: boolean }): ReactNode {
  const t = useT();
  if (provisional) return null;
  const { name, from } = tierOf(rating);
  const tone = from >= 1900 ? "red" : from >= 1600 ? "gold" : from >= 1450 ? "jade" : undefined;
  return <Tag tone={tone}>{t(name)}</Tag>;
}
