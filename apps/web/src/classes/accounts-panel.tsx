import type { ReactNode } from "react";
import { api } from "../session/index.ts";
import { LinkButton, Panel, Row, Stack, Switch, useAction, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

const words = strings.pupils;

/** For a group's leaders: the accounts that a roster makes. */
export function AccountsPanel({ id, sheltered }: { id: string; sheltered: boolean }): ReactNode {
  const t = useT();
  const [shelter] = useAction((on: boolean) =>
    api.call("PATCH /groups/:id", { params: { id }, body: { sheltered: on } }),
  );
  return (
    <Panel title={t(words.title)}>
      <Stack gap={8}>
        <p className="dim">{t(words.blurb)}</p>
        <Row>
          <LinkButton href={`/classes/${id}/roster`}>{t(strings.roster.title)}</LinkButton>
          <LinkButton href={`/classes/${id}/passwords`}>{t(strings.passwords.title)}</LinkButton>
        </Row>
        <Switch label={t(words.shelter)} hint={t(words.shelterHint)} checked={sheltered} onChange={shelter} />
      </Stack>
    </Panel>
  );
}
