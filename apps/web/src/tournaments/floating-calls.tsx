import type { CallNews, TournamentCall } from "@taoyuan/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { useRefresh, useSession } from "../session/index.ts";
import { Button, playSound, useT } from "../ui/index.ts";
import { CallCard } from "./call-card.tsx";
import styles from "./calls.module.css";
import { strings } from "./strings.ts";
import { TimeLeft } from "./time-left.tsx";

/** A node that stops at a bad moment tells nobody, and a missed call would cost a game. */
const ASK_AGAIN_MS = 20_000;

/** Over a game it starts folded, so that it covers neither a card nor the result. */
function Floating({
  tournament,
  call,
  hidden,
}: {
  tournament: string;
  call: TournamentCall;
  hidden: boolean;
}): ReactNode {
  const t = useT();
  const [path] = useLocation();
  const { running, table } = useSession();
  const isInOwnRoom = path === `/table/${table}` && !running.some((match) => match.table === table);
  const isInGame = /^\/(table|match)\//.test(path) && !isInOwnRoom;
  const [chosen, setFolded] = useState<boolean | null>(null);
  useEffect(() => playSound("notify"), []);
  if (hidden) return null;
  if (chosen ?? isInGame) {
    return (
      <Button variant="primary" size="small" className={styles.folded} onClick={() => setFolded(false)}>
        {t(strings.call.called)} {call.dueAt !== null && <TimeLeft until={call.dueAt} />}
      </Button>
    );
  }
  const heading = (
    <Link href={`/tournaments/${tournament}`}>
      <bdi>{call.name}</bdi>
    </Link>
  );
  return (
    <CallCard {...{ tournament, call, heading }}>
      <Button onClick={() => setFolded(true)}>{t(strings.call.fold)}</Button>
    </CallCard>
  );
}

type Props = { known: CallNews[]; resource: Parameters<typeof useRefresh>[0] };

/** A tournament's own page has a place for its call. */
export default function FloatingCalls({ known, resource }: Props): ReactNode {
  const t = useT();
  const [path] = useLocation();
  useRefresh(resource, ASK_AGAIN_MS);
  return (
    <section className={styles.calls} aria-label={t(strings.call.calls)}>
      {known.map(
        ({ tournament, call }) =>
          call && (
            <Floating
              key={`${tournament} ${call.kind} ${call.round}`}
              {...{ tournament, call }}
              hidden={path === `/tournaments/${tournament}`}
            />
          ),
      )}
    </section>
  );
}
