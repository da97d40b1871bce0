import type { ReactNode } from "react";
import { Page, Panel, useT } from "../ui/index.ts";
import { NewTournamentButton, TournamentList } from "./list.tsx";
import { strings } from "./strings.ts";

export default function ListPage(): ReactNode {
  const t = useT();
  return (
    <Page narrow title={t(strings.title)} subtitle={t(strings.blurb)} actions={<NewTournamentButton />}>
      <Panel>
        <TournamentList />
      </Panel>
    </Page>
  );
}
