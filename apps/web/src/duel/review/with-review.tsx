import type { MatchRecord, Result, Seat } from "@taoyuan/protocol";
import type { Event, Reviewed } from "@taoyuan/protocol/duel";
import { type ReactNode, useEffect } from "react";
import { requireLogin, useApi, useSession } from "../../session/index.ts";
import { Button, Empty, Loaded, Stack, useAction, useT } from "../../ui/index.ts";
import { strings as replayStrings } from "../replay/strings.ts";
import { WithLore } from "../with-lore.tsx";
import styles from "./review.module.css";
import { strings } from "./strings.ts";

const POLL_MS = 1000;

/** A finished review, with the game as its seat saw it. */
export interface ReviewedGame {
  record: MatchRecord;
  result: Result;
  events: Event[];
  seat: Seat;
  decisions: Reviewed[];
}

/** Asks for the review, and shows its progress until it is done. */
export function WithReview({ id, children }: { id: string; children(game: ReviewedGame): ReactNode }): ReactNode {
  const t = useT();
  const { account } = useSession();
  const review = useApi(account ? "GET /matches/:id/review" : null, { params: { id } });
  const { data, loading, reload } = review;
  const done = data?.done ? data : null;
  const record = useApi(done && "GET /matches/:id", { params: { id }, query: { seat: done?.seat } });
  const [logIn] = useAction(requireLogin);
  const isWaiting = data?.done === false && !loading;
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [isWaiting, reload]);

  if (!account)
    return (
      <Empty title={t(strings.title)}>
        <Button onClick={() => logIn()}>{t(replayStrings.logIn)}</Button>
      </Empty>
    );
  return (
    <Loaded from={review}>
      {(state) =>
        state.done ? (
          <Loaded from={record}>
            {(record) => (
              <WithLore>
                {record.result &&
                  children({ ...state, record, result: record.result, events: record.events as Event[] })}
              </WithLore>
            )}
          </Loaded>
        ) : (
          <Stack gap={8} className={styles.working}>
            <p role="status">{t(strings.working)}</p>
            <progress aria-label={t(strings.working)} value={state.progress} />
            <small className="dim">{t(strings.mayLeave)}</small>
          </Stack>
        )
      }
    </Loaded>
  );
}
