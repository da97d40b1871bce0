import type { RouteReply } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { useApi } from "../../session/index.ts";
import { DataTable, Empty, Loaded, Stack, useT } from "../../ui/index.ts";
import { useLore } from "../with-lore.tsx";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

type Tally = RouteReply<"GET /duel/heroes/:id">["modes"][number]["withPeople"];

/** Below this a percentage would say more than the games do. Even here it may be 20 points off. */
const FEWEST_FOR_A_RATE = 20;

function Figures({ games, wins, draws }: Tally): ReactNode {
  const t = useT();
  if (games === 0) return <td className="dim">—</td>;
  return (
    <td className={styles.tally}>
      {t(strings.tally(games, wins, draws))}
      <small className="dim">
        {t(games < FEWEST_FOR_A_RATE ? strings.tooFew : strings.winRate(Math.round((100 * wins) / games)))}
      </small>
    </td>
  );
}

/** How a hero has done in this hall. */
export function HeroRecord({ hero }: { hero: string }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  return (
    <Loaded from={useApi("GET /duel/heroes/:id", { params: { id: hero } })}>
      {({ modes }) =>
        modes.length === 0 ? (
          <Empty title={t(strings.noRecord)} />
        ) : (
          <Stack gap={10}>
            <DataTable label={t(strings.inThisHall)}>
              <thead>
                <tr>
                  <th>{t(strings.mode)}</th>
                  <th>{t(strings.withPeople)}</th>
                  <th>{t(strings.amongBots)}</th>
                </tr>
              </thead>
              <tbody>
                {modes.map(({ mode, withPeople, amongBots }) => (
                  <tr key={mode}>
                    <td className={styles.tally}>{t(lore.mode(mode).name)}</td>
                    <Figures {...withPeople} />
                    <Figures {...amongBots} />
                  </tr>
                ))}
              </tbody>
            </DataTable>
            <small className="dim">{t(strings.recordMeans(FEWEST_FOR_A_RATE))}</small>
          </Stack>
        )
      }
    </Loaded>
  );
}
