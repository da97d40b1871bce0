import { type TournamentStanding, tieBreakNames } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { UserName } from "../hall/index.ts";
import { api, useSession } from "../session/index.ts";
import { confirm, DataTable, Empty, IconButton, Tag, useAction, useT } from "../ui/index.ts";
import { useScene } from "./scene.ts";
import { strings } from "./strings.ts";
import styles from "./tournaments.module.css";

function RemoveButton({ user }: { user: string }): ReactNode {
  const t = useT();
  const { tournament, nameOf, reload } = useScene();
  const title = strings.organise.remove(nameOf(user));
  const [remove, busy] = useAction(async () => {
    if (!(await confirm({ title, body: strings.organise.removeBody }))) return;
    await api.call("DELETE /tournaments/:id/entries/:user", { params: { id: tournament.id, user } });
    reload();
  });
  return <IconButton glyph="close" label={t(title)} busy={busy} onClick={() => remove()} />;
}

function Entrant({ id, name, out, checkedIn }: TournamentStanding): ReactNode {
  const t = useT();
  const { tournament, nameOf, isStill } = useScene();
  const { state, may } = tournament;
  return (
    <div className={styles.entrant}>
      <span>
        {name && !isStill ? <UserName user={{ id, name: nameOf(id) }} /> : <bdi>{nameOf(id)}</bdi>}{" "}
        {out && <Tag>{t(strings.out[out])}</Tag>}
        {state === "open" && checkedIn && <Tag tone="jade">{t(strings.checkedIn)}</Tag>}
      </span>
      {may.organise && !isStill && state !== "finished" && name && out !== "removed" && <RemoveButton user={id} />}
    </div>
  );
}

/** Before the start, only who has entered. */
export function Standings(): ReactNode {
  const t = useT();
  const { account } = useSession();
  const { tournament, isStill } = useScene();
  const { standings, tieBreaks, state, format } = tournament;
  if (standings.length === 0) return <Empty title={t(strings.nobody)} />;
  if (state === "open") {
    return (
      <ul className={styles.entrants} aria-label={t(strings.tabs.entrants)}>
        {standings.map((standing) => (
          <li key={standing.id}>
            <Entrant {...standing} />
          </li>
        ))}
      </ul>
    );
  }
  const isScored = format !== "knockout";
  return (
    <div className={styles.standings}>
      <DataTable label={t(strings.tabs.standings)}>
        <thead>
          <tr>
            <th scope="col">{t(strings.rank)}</th>
            <th scope="col">{t(strings.player)}</th>
            {isScored && <th scope="col">{t(strings.score)}</th>}
            {tieBreaks.map((name) => (
              <th key={name} scope="col">
                {t(tieBreakNames[name])}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => (
            <tr key={standing.id} aria-current={!isStill && standing.id === account?.id}>
              <td>{standing.rank}</td>
              <th scope="row">
                <Entrant {...standing} />
              </th>
              {isScored && <td className={styles.score}>{standing.score}</td>}
              {tieBreaks.map((name, place) => (
                <td key={name} className="dim">
                  {standing.tieBreaks[place]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </DataTable>
    </div>
  );
}
