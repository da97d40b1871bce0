import type { Group } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Redirect, useParams } from "wouter";
import { useApi } from "../session/index.ts";
import { LinkButton, Loaded, Page, useT } from "../ui/index.ts";
import styles from "./classes.module.css";
import { MarkBook } from "./mark-book.tsx";
import { Passwords } from "./passwords.tsx";
import { RosterSteps } from "./roster.tsx";
import { strings } from "./strings.ts";

const PAGES = [
  { id: "marks", title: strings.marks.title, tab: "homework", Screen: MarkBook },
  { id: "roster", title: strings.roster.title, tab: "members", Screen: RosterSteps },
  { id: "passwords", title: strings.passwords.title, tab: "members", Screen: Passwords },
];

/** The pages of a class that are too large for a tab. */
export default function ClassPage(): ReactNode {
  const t = useT();
  const { id = "", page: wanted } = useParams();
  const found = useApi("GET /groups/:id", { params: { id } });
  const page = PAGES.find((each) => each.id === wanted);
  if (!page || found.error?.code === "not_found") return <Redirect to={`/groups/${id}`} replace />;
  const back = (
    <LinkButton size="small" href={`/groups/${id}/${page.tab}`}>
      {t(strings.back)}
    </LinkButton>
  );
  const show = (group: Group): ReactNode => (
    <Page title={t(page.title)} subtitle={<bdi>{group.name}</bdi>} actions={back} className={styles.named}>
      <page.Screen key={id} group={group} />
    </Page>
  );
  return <Loaded from={found}>{show}</Loaded>;
}
