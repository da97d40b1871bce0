import type { Member, UserRef } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Button, formatTime, Row, Tag, useT } from "../ui/index.ts";
import { managing } from "./deeds.ts";
import { strings } from "./strings.ts";

const words = strings.members;

export function MemberFacts({ member }: { member: Member }): ReactNode {
  const t = useT();
  const { joinedAt, online, admin, guest, banned, mutedUntil } = member;
  return (
    <Row>
      <small className="dim">{t(words.joined(formatTime(joinedAt)))}</small>
      {online && <Tag tone="jade">{t(words.online)}</Tag>}
      {admin && <Tag tone="gold">{t(words.admin)}</Tag>}
      {guest && <Tag>{t(words.guest)}</Tag>}
      {banned && <Tag tone="red">{t(words.banned)}</Tag>}
      {mutedUntil && <Tag tone="red">{t(words.mutedUntil(formatTime(mutedUntil)))}</Tag>}
    </Row>
  );
}

export function ManageButton({ user }: { user: UserRef }): ReactNode {
  const t = useT();
  return (
    <Button size="small" aria-label={t(words.manageOne(user.name))} onClick={() => managing.set(user)}>
      {t(strings.manage)}
    </Button>
  );
}
