import type { Season } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { useSearch } from "wouter";
import { useApi, usePush } from "../session/index.ts";
import { Button, Loaded, Panel, Row, Select, Stack, Tag, useT, writeAddress } from "../ui/index.ts";
import { SeasonDialog } from "./season-dialog.tsx";
import { SeasonStandings } from "./season-standings.tsx";
import { strings } from "./strings.ts";

const choose = (season: string | null): void => writeAddress({ season, game: null });

/** The seasons of the hall or of one group, with the standings of one: by default, the one that runs. */
export function Seasons({ group, inCharge }: { group?: string; inCharge: boolean }): ReactNode {
  const t = useT();
  const list = useApi("GET /seasons", { query: { group } });
  usePush("group.changed", (push) => push.group === group && list.reload());
  const [editing, setEditing] = useState<Season | "new" | null>(null);
  const wanted = new URLSearchParams(useSearch()).get("season");
  const seasons = list.data?.seasons ?? [];
  const season =
    seasons.find(({ id }) => id === wanted) ??
    seasons.find(({ state }) => state === "running") ??
    seasons.find(({ state }) => state === "ended") ??
    seasons[0];

  function saved(id: string | null): void {
    setEditing(null);
    choose(id);
    list.reload();
  }

  const create = inCharge && (
    <Button size="small" onClick={() => setEditing("new")}>
      {t(strings.create)}
    </Button>
  );
  return (
    <Panel title={t(group ? strings.title : strings.standings)} actions={create}>
      <Loaded from={list}>
        {() =>
          season ? (
            <Stack>
              <Select
                label={t(strings.season)}
                hideLabel
                value={season.id}
                options={seasons.map(({ id, name }) => ({ value: id, label: name }))}
                onChange={choose}
              />
              <Row>
                <Tag tone={season.state === "running" ? "jade" : undefined}>{t(strings.states[season.state])}</Tag>
                {season.rated && <Tag tone="gold">{t(strings.ratedOnly)}</Tag>}
                <span className="dim">{t(strings.span(season.firstDay, season.lastDay))}</span>
                {inCharge && (
                  <Button variant="quiet" size="small" onClick={() => setEditing(season)}>
                    {t(strings.edit)}
                  </Button>
                )}
              </Row>
              <SeasonStandings key={season.id} season={season} />
            </Stack>
          ) : (
            <p className="dim">{t(strings.none)}</p>
          )
        }
      </Loaded>
      {editing && inCharge && (
        <SeasonDialog
          group={group}
          season={editing === "new" ? undefined : editing}
          onSaved={saved}
          onClose={() => setEditing(null)}
        />
      )}
    </Panel>
  );
}
