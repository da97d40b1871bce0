import bulb from "virtual:icon/light-bulb";
import type { Seat } from "@taoyuan/protocol";
import { type Action, reduce } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { MatchBar, type MatchScreenProps, Notices } from "../../hall/index.ts";
import { connection, useMatch } from "../../session/index.ts";
import {
  Button,
  ErrorState,
  Icon,
  IconButton,
  LinkButton,
  Loading,
  playSound,
  useAction,
  useMediaQuery,
  useT,
} from "../../ui/index.ts";
import { HelpDialog } from "../pages/help-dialog.tsx";
import { strings } from "../strings.ts";
import { DuelTable } from "../table/duel-table.tsx";
import { DuelScreen } from "../table/screen.tsx";
import { WithLore } from "../with-lore.tsx";
import { modeNames } from "../words/modes.ts";
import type { DuelPosition, DuelTypes } from "./duel-types.ts";
import { EndDialog, outcomeOf } from "./end-dialog.tsx";
import styles from "./live.module.css";
import { useRoleNotes } from "./role-notes.ts";
import { useAttention } from "./use-attention.ts";
import { useEnding } from "./use-ending.ts";

type LiveProps = MatchScreenProps & { position: DuelPosition; act(action: Action): Promise<void> };

function StandInBar({ match, left }: { match: string; left: boolean }): ReactNode {
  const t = useT();
  const [comeBack, busy] = useAction(() => connection.request("match.return", { match }));
  return (
    <div className={styles.bar} role="alert" data-box>
      <p>{t(strings.botPlaysForYou)}</p>
      {left ? (
        <LinkButton href="/">{t(strings.toLobby)}</LinkButton>
      ) : (
        <Button variant="primary" busy={busy} onClick={() => comeBack()}>
          {t(strings.imBack)}
        </Button>
      )}
    </div>
  );
}

/** A watcher sits behind the first person at the table. */
const watchedSeat = ({ info }: DuelPosition): Seat =>
  Math.max(
    0,
    info.players.findIndex(({ bot }) => !bot),
  );

function Live({ match, chat, messages, position, act }: LiveProps): ReactNode {
  const t = useT();
  const { view, events, info, status, seat, result } = position;
  const [advice, setAdvice] = useState<Action | null>(null);
  const [helping, setHelping] = useState(false);
  const [resultsOpen, setResultsOpen] = useEnding(result !== null, () =>
    playSound(outcomeOf(position) === "lost" ? "lose" : "win"),
  );
  const narrow = useMediaQuery("(max-width: 520px)");
  const notes = useRoleNotes(match);
  const onAttention = useAttention();
  const [advise, advising] = useAction(async () => {
    const { action } = await connection.request("match.advise", { match });
    setAdvice(action as Action);
  });

  const standIn = seat === null ? undefined : view.seats[seat]?.standIn;
  const prompt = result || status.paused || standIn ? null : position.prompt;
  const shown = { view, events, prompt, players: info.players };
  const amongBots = seat !== null && !result && info.players.every(({ bot }, at) => bot || at === seat);
  const started = view.round > 0;
  const title = [!(narrow && started) && view.mode && modeNames[view.mode], started && strings.round(view.round)];
  const header = (buttons: ReactNode): ReactNode => (
    <MatchBar
      ownNotices
      position={position}
      title={title.flatMap((part) => (part ? t(part) : [])).join(" · ")}
      menu={
        <Button variant="quiet" onClick={() => setHelping(true)}>
          {t(strings.rules)}
        </Button>
      }
    >
      {amongBots && (
        <IconButton label={t(strings.advise)} disabled={!prompt} busy={advising} onClick={() => advise()}>
          <Icon icon={bulb} />
        </IconButton>
      )}
      {buttons}
    </MatchBar>
  );
  const endBar = result && (
    <div className={styles.bar} data-box data-outcome={outcomeOf(position)}>
      <p>{t(strings.outcomes[outcomeOf(position)])}</p>
      <Button onClick={() => setResultsOpen(true)}>{t(strings.results)}</Button>
    </div>
  );
  const pausedBar = status.paused ? (
    <div className={styles.bar} role="alert" data-box>
      <p>{t(strings.paused)}</p>
    </div>
  ) : null;
  // The paused bar says so already.
  const notice = !result && <Notices position={{ ...position, status: { ...status, paused: false } }} />;
  return (
    <DuelScreen position={shown} {...{ header, chat, messages }}>
      <DuelTable
        position={shown}
        bar={endBar ?? pausedBar ?? (standIn && <StandInBar match={match} left={standIn === "left"} />)}
        bottom={watchedSeat(position)}
        said={messages[messages.length - 1]}
        away={status.away.map((each) => each.seat)}
        {...{ act, advice, notice, notes, onAttention }}
      />
      {resultsOpen && <EndDialog position={position} onClose={() => setResultsOpen(false)} />}
      {helping && <HelpDialog mode={view.mode ?? "single"} onClose={() => setHelping(false)} />}
    </DuelScreen>
  );
}

export default function DuelMatch(props: MatchScreenProps): ReactNode {
  const { position, error, act } = useMatch<DuelTypes>(props.match, reduce);
  return (
    <WithLore>
      {position ? (
        <Live key={props.match} {...props} position={position} act={act} />
      ) : (
        <>
          <MatchBar position={null} />
          {error ? <ErrorState error={error} /> : <Loading />}
        </>
      )}
    </WithLore>
  );
}
