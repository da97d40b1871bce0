import type { ReactNode } from "react";
import { Link } from "wouter";
import { publicLink } from "../hall/index.ts";
import { SaveFile } from "../saving/save-file.tsx";
import { api, useSession } from "../session/index.ts";
import { Button, copyText, LinkButton, Page, Panel, Row, Stack, Tabs, useAddressChoice, useT } from "../ui/index.ts";
import { Bracket } from "./bracket.tsx";
import { Controls } from "./controls.tsx";
import { Deeds } from "./deeds.tsx";
import { OwnPart } from "./own-part.tsx";
import { Podium } from "./podium.tsx";
import { Rounds } from "./rounds.tsx";
import { Rules, TieBreaks } from "./rules.tsx";
import { useScene } from "./scene.ts";
import { Stage, Subtitle } from "./stage.tsx";
import { Standings } from "./standings.tsx";
import { strings } from "./strings.ts";
import styles from "./tournaments.module.css";

type Tab = "entrants" | "bracket" | "games" | "standings" | "rules";

function Files(): ReactNode {
  const t = useT();
  const { id, name } = useScene().tournament;
  return (
    <Row>
      {(["standings", "games"] as const).map((part) => (
        <SaveFile
          key={part}
          name={`${name} ${t(strings.tabs[part])}`}
          label={t(strings.files[part])}
          load={(language) => api.call(`GET /tournaments/:id/${part}.csv`, { params: { id }, query: { language } })}
        />
      ))}
    </Row>
  );
}

function Parts(): ReactNode {
  const t = useT();
  const { state, format, round } = useScene().tournament;
  const started: Tab[] = format === "knockout" ? ["bracket", "standings"] : ["standings", "games"];
  const tabs: Tab[] = [...(state === "open" || round === 0 ? (["entrants"] as const) : started), "rules"];
  const [tab, setTab] = useAddressChoice("tab", tabs, tabs[0] ?? "rules");
  const options = tabs.map((value) => ({ value, label: t(strings.tabs[value]) }));
  return (
    <Tabs label={t(strings.tabs.label)} value={tab} options={options} onChange={setTab}>
      {tab === "entrants" && <Standings />}
      {tab === "bracket" && <Bracket />}
      {tab === "games" && <Rounds />}
      {tab === "rules" && <Rules />}
      {tab === "standings" && (
        <Stack>
          <Standings />
          <TieBreaks />
          <Files />
        </Stack>
      )}
    </Tabs>
  );
}

function Live(): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const { tournament } = useScene();
  const { id, name, group, organiser, deeds } = tournament;
  const link = publicLink(`/tournaments/${id}`, hall?.publicUrl ?? null, location.origin);
  const subtitle = (
    <>
      <Subtitle tournament={tournament} />
      {organiser && ` · ${t(strings.organisedBy(organiser.name))}`}{" "}
      {group && <Link href={`/groups/${group.id}/events`}>{group.name}</Link>}
    </>
  );
  const actions = (
    <>
      {link && (
        <Button size="small" onClick={() => copyText(link)}>
          {t(strings.copyLink)}
        </Button>
      )}
      <LinkButton size="small" href={`/tournaments/${id}/projector`}>
        {t(strings.projector)}
      </LinkButton>
    </>
  );
  return (
    <Page title={name} className={styles.page} {...{ subtitle, actions }}>
      <Podium />
      <OwnPart />
      <Controls />
      <Panel>
        <Parts />
      </Panel>
      {deeds.length > 0 && (
        <Panel title={t(strings.deeds.title)}>
          <Deeds />
        </Panel>
      )}
    </Page>
  );
}

export default function TournamentPage(): ReactNode {
  return (
    <Stage>
      <Live />
    </Stage>
  );
}
