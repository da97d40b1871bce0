import type { Tournament } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { useParams } from "wouter";
import { Notice } from "../hall/index.ts";
import { Loaded, useT } from "../ui/index.ts";
import { Facts, StateTag } from "./facts.tsx";
import { InScene, sceneOf } from "./scene.ts";
import { strings } from "./strings.ts";
import { useTournament } from "./use-tournament.ts";

/** Follows the tournament in the address, and shows its children within it. */
export function Stage({ isStill = false, children }: { isStill?: boolean; children: ReactNode }): ReactNode {
  const t = useT();
  const { id = "" } = useParams();
  const loaded = useTournament(id);
  if (loaded.error?.code === "not_found" || loaded.error?.code === "invalid_request")
    return <Notice title={t(strings.missing)} text={t(strings.missingWhy)} />;
  return (
    <Loaded from={loaded}>
      {(tournament) => (
        <InScene key={id} value={sceneOf(tournament, t, { isStill, reload: loaded.reload })}>
          {children}
        </InScene>
      )}
    </Loaded>
  );
}

export function Subtitle({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useT();
  const { state, round, rounds } = tournament;
  return (
    <>
      <StateTag {...tournament} /> {state === "running" && round > 0 && `${t(strings.roundOf(round, rounds))} · `}
      <Facts cover={tournament} />
    </>
  );
}
