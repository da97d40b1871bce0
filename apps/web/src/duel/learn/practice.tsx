import { type Board, optionsFor, RIVAL_LEVEL } from "@taoyuan/duel-lessons";
import type { Text } from "@taoyuan/protocol";
import { type Action, type OptionsInput, reduce } from "@taoyuan/protocol/duel";
import { type ReactNode, useEffect, useState } from "react";
import { MatchBar } from "../../hall/index.ts";
import { connection, requireLogin, useMatch, useSession } from "../../session/index.ts";
import { Button, Empty, ErrorState, Loading, useLatest, useT, useTitle } from "../../ui/index.ts";
import type { DuelPosition, DuelTypes } from "../live/duel-types.ts";
import { useLore } from "../with-lore.tsx";
import { type Hold, hold, resume } from "./open-match.ts";
import { strings } from "./strings.ts";

export interface Attempt {
  position: DuelPosition;
  act(action: Action): Promise<void>;
  restart(): void;
}

interface PracticeProps {
  id: string;
  title: Text;
  /** Or the options that the hall gave for it. */
  board: Board | OptionsInput;
  children(attempt: Attempt): ReactNode;
}

type AttemptProps = PracticeProps & Pick<Attempt, "restart">;

export function Waiting({ title, children }: { title: Text; children: ReactNode }): ReactNode {
  const t = useT();
  return (
    <>
      <MatchBar position={null} title={t(title)} />
      <main>{children}</main>
    </>
  );
}

function Following({ match, title, restart, children }: AttemptProps & { match: string }): ReactNode {
  const { position, error, act } = useMatch<DuelTypes>(match, reduce);
  if (position) return children({ position, act, restart });
  return <Waiting title={title}>{error ? <ErrorState error={error} onRetry={restart} /> : <Loading />}</Waiting>;
}

/** Holds one match for as long as it is shown. Only the first attempt `resumes` one from before a reload. */
function Starting(props: AttemptProps & { resumes: boolean }): ReactNode {
  const { id, resumes, title, restart } = props;
  const { cards } = useLore().catalog;
  const options = useLatest("learner" in props.board ? optionsFor(props.board, cards) : props.board);
  const [match, setMatch] = useState<string | null>(null);
  const [error, setError] = useState<unknown>(null);

  useEffect(() => {
    const path = location.pathname;
    async function start(): Promise<Hold> {
      const resumed = resumes && resume(id);
      if (resumed) return resumed;
      const { match } = await connection.request("match.start", {
        game: "duel",
        options: options.current,
        bots: RIVAL_LEVEL,
      });
      return hold({ path, board: id, match });
    }
    const starting = start();
    starting.then(({ match }) => setMatch(match), setError);
    return () =>
      void starting.then(
        ({ release }) => release(),
        () => {},
      );
  }, [id, options, resumes]);

  if (match) return <Following {...props} match={match} />;
  return <Waiting title={title}>{error ? <ErrorState error={error} onRetry={restart} /> : <Loading />}</Waiting>;
}

export function Door({ title }: { title: Text }): ReactNode {
  const t = useT();
  useEffect(() => void requireLogin(), []);
  return (
    <Waiting title={title}>
      <Empty title={t(strings.needsName)}>
        <Button variant="primary" onClick={() => requireLogin()}>
          {t(strings.begin)}
        </Button>
      </Empty>
    </Waiting>
  );
}

/** Plays a board against the bot, once the player has a name. It must be inside `WithLore`, and keyed by its board. */
export function Practice(props: PracticeProps): ReactNode {
  const { account } = useSession();
  const [attempt, setAttempt] = useState(0);
  useTitle(props.title);
  if (!account) return <Door title={props.title} />;
  const restart = (): void => setAttempt(attempt + 1);
  return <Starting key={`${account.id} ${attempt}`} {...props} resumes={attempt === 0} restart={restart} />;
}
