// The try that counts. Leaving the page leaves its match running, to be taken up again on any device.
import { isTurnSpent } from "@taoyuan/duel-lessons";
import type { PuzzleTry, Text } from "@taoyuan/protocol";
import { reduce } from "@taoyuan/protocol/duel";
import { type ReactNode, useEffect, useState } from "react";
import { Redirect, useLocation, useParams } from "wouter";
import { api, useApi, useMatch, useSession } from "../../session/index.ts";
import { Button, confirm, ErrorState, LinkButton, Loading, useAction, useT, useTitle } from "../../ui/index.ts";
import type { DuelTypes } from "../live/duel-types.ts";
import { WithLore } from "../with-lore.tsx";
import { useWin, WayOn } from "./coach.tsx";
import { abandon } from "./open-match.ts";
import { type Attempt, Door, Waiting } from "./practice.tsx";
import { LIST, NEXT, onTable, PuzzleScreen, Task } from "./puzzle-screen.tsx";
import { changeOf } from "./rating-change.ts";
import { strings } from "./strings.ts";

type TryTableProps = Omit<Attempt, "restart"> & { attempt: PuzzleTry; title: Text; reload(): void };

function Aids({ attempt, match, reload }: Pick<TryTableProps, "attempt" | "reload"> & { match: string }): ReactNode {
  const t = useT();
  const [hidden, setHidden] = useState(false);
  const { goal, hint, day } = attempt;
  const [takeHint, taking] = useAction(async () => {
    if (!(await confirm(strings.takeHint))) return;
    await api.call("POST /duel/puzzles/tries/:match/hint", { params: { match } });
    reload();
  });
  const [giveUp, givingUp] = useAction(async () => {
    if (await confirm(strings.givingUp))
      await api.call("POST /duel/puzzles/tries/:match/surrender", { params: { match } });
  });
  const shown = hidden ? null : hint;
  return (
    <Task words={shown ?? goal ?? strings.goal}>
      {!day && (
        <Button busy={taking} onClick={() => (hint ? setHidden(!hidden) : takeHint())}>
          {t(shown ? strings.hideHint : strings.hint)}
        </Button>
      )}
      {!shown && (
        <Button busy={givingUp} onClick={() => giveUp()}>
          {t(strings.giveUp)}
        </Button>
      )}
    </Task>
  );
}

function Afterwards({ puzzle, open, ratings }: PuzzleTry): ReactNode {
  const t = useT();
  if (!open) return <Task words={strings.sealed} />;
  return (
    <Task words={ratings ? strings.difficulty(ratings.puzzle) : strings.daily}>
      <LinkButton href={`${LIST}/${puzzle}/solution`}>{t(strings.solution)}</LinkButton>
      <LinkButton href={`${LIST}/${puzzle}`}>{t(strings.again)}</LinkButton>
    </Task>
  );
}

function TryTable({ attempt, title, reload, position, act }: TryTableProps): ReactNode {
  const [, navigate] = useLocation();
  const online = useSession().state === "online";
  const { outcome, ratings, day } = attempt;
  const match = position.info.id;
  const [spent, ended] = [isTurnSpent(position.events), position.result !== null];
  useWin(position, () => {});
  useEffect(() => {
    if (ended) reload();
    else if (spent && online) void abandon(match);
  }, [spent, ended, online, match, reload]);

  let notice: ReactNode = <Aids {...{ attempt, match, reload }} />;
  let bar: ReactNode;
  if (outcome) {
    const words = strings.verdict(strings.outcomes[outcome], ratings && `${ratings.after} (${changeOf(ratings)})`);
    const go = (): void => navigate(day ? LIST : NEXT, { replace: true });
    notice = <Afterwards {...attempt} />;
    bar = <WayOn words={words} label={day ? strings.allPuzzles : strings.nextPuzzle} go={go} />;
  } else if (spent || ended) notice = <Task words={strings.counting} />;
  return <PuzzleScreen position={onTable(position, spent || ended)} {...{ title, act, notice, bar }} />;
}

function Following({ match }: { match: string }): ReactNode {
  const { data: attempt, error, reload } = useApi("GET /duel/puzzles/tries/:match", { params: { match } });
  const { position, act, error: lost } = useMatch<DuelTypes>(match, reduce);
  const title = attempt?.day ? strings.daily : strings.ratedPuzzle;
  useTitle(title);
  // A match that ended with nothing at stake is no longer the try's.
  if (error?.code === "not_found") return <Redirect href={LIST} replace />;
  if (attempt && position) return <TryTable {...{ attempt, title, reload, position, act }} />;
  return (
    <Waiting title={title}>
      {error || lost ? <ErrorState error={error ?? lost} onRetry={reload} /> : <Loading />}
    </Waiting>
  );
}

export default function TryPage(): ReactNode {
  const { match = "" } = useParams();
  const { account } = useSession();
  if (!account) return <Door title={strings.ratedPuzzle} />;
  return (
    <WithLore>
      <Following key={`${account.id} ${match}`} match={match} />
    </WithLore>
  );
}
