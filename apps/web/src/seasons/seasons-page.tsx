import type { ReactNode } from "react";
import { useSession } from "../session/index.ts";
import { LinkButton, Page, useT } from "../ui/index.ts";
import { Seasons } from "./seasons.tsx";
import { strings } from "./strings.ts";

export default function SeasonsPage(): ReactNode {
  const t = useT();
  const { account } = useSession();
  const actions = <LinkButton href="/standings">{t(strings.toStandings)}</LinkButton>;
  return (
    <Page narrow title={t(strings.title)} subtitle={t(strings.subtitle)} actions={actions}>
      <Seasons inCharge={account?.admin ?? false} />
    </Page>
  );
}
