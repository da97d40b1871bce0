import bulb from "virtual:icon/light-bulb";
import talk from "virtual:icon/megaphone";
import { PUZZLE_ORIGIN } from "@taoyuan/duel-lessons";
import { type Action, reduce } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { Redirect } from "wouter";
import { MatchBar, type MatchScreenProps, Notices } from "../../hall/index.ts";
import { connection, useMatch } from "../../session/index.ts";
import {
  Button,
  ErrorState,
  Icon,
  IconButton,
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
import { useLore, WithLore } from "../with-lore.tsx";
import { FallenButtons, SkippingBar, StandInBar } from "./bars.tsx";
import type { DuelPosition, DuelTypes } from "./duel-types.ts";
import { EndDialog, outcomeOf } from "./end-dialog.tsx";
import { fateOf } from "./fate.ts";
import styles from "./live.module.css";
import { PhraseDialog } from "./phrase-dialog.tsx";
import { PreferencesDialog } from "./preferences-dialog.tsx";
import { quitOf } from "./quit.ts";
import { useAttention } from "./use-attention.ts";
import { useEnding } from "./use-ending.ts";
import { useFrozen } from "./use-frozen.ts";
import { useGestures } from "./use-gestures.ts";
import { useLeave } from "./use-leave.ts";
import { useNotes } from "./use-notes.ts";
import { usePace } from "./use-pace.ts";

type LiveProps = MatchScreenProps & { position: DuelPosition; act(action: Action): Promise<void> };

/** A watcher sits behind the first person at the table. */
const watchedPerson = ({ info }: DuelPosition): number =>
  Math.max(
    0,
    info.players.findIndex(({ bot }) => !bot),
  );

function Live({ match, chat, messages, position, act }: LiveProps): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, events, info, status, seat, result } = position;
  const [advice, setAdvice] = useState<Action | null>(null);
  const [dialog, setDialog] = useState<"rules" | "preferences" | "phrases" | null>(null);
  const onClose = (): void => setDialog(null);
  const [resultsOpen, setResultsOpen] = useEnding(result !== null, () =>
    playSound(outcomeOf(position) === "lost" ? "lose" : "win"),
  );
  const narrow = useMediaQuery("(max-width: 520px)");
  const { notes, orders } = useNotes(match);
  const gestures = useGestures(match, seat !== null);
  const onAttention = useAttention();
  const [advise, advising] = useAction(async () => {
    const { action } = await connection.request("match.advise", { match });
    setAdvice(action as Action);
  });
  const [entrust, entrusting] = useAction(() => connection.request("match.entrust", { match }));

  const standIn = view.seats[view.seat ?? -1]?.standIn;
  const prompt = result || status.paused || standIn ? null : position.prompt;
  const hasCompany = info.players.some(({ bot }, at) => !bot && at !== seat);
  const amongBots = seat !== null && !result && !hasCompany;
  const hasLeft = (person: number): boolean => view.seats[view.holders.indexOf(person)]?.standIn === "left";
  const isLast = seat !== null && !result && info.players.every(({ bot }, at) => bot || at === seat || hasLeft(at));
  const playing = seat !== null && !result && standIn !== "left";
  const fate = playing ? fateOf(lore, view) : "fighting";
  const pace = usePace(match, playing, fate !== "fighting", view.round);
  const leave = useLeave(match, { isLast, isAway: standIn === "away" }, pace);
  // The table stands still while the bots race on, unless it has a last question for the dead.
  const skipping = pace.skipping && !prompt;
  const shown = useFrozen({ view, events, prompt, players: info.players }, skipping);
  const canCallOut = hasCompany && gestures.make !== undefined;
  const started = view.round > 0;
  const title = [!(narrow && started) && view.mode && lore.mode(view.mode).name, started && strings.round(view.round)];
  const header = (buttons: ReactNode): ReactNode => (
    <MatchBar
      ownNotices
      position={position}
      quit={quitOf(position)}
      title={title.flatMap((part) => (part ? t(part) : [])).join(" · ")}
      leave={
        fate === "out" && (
          <Button variant="quiet" onClick={leave}>
            {t(strings.leave.action)}
          </Button>
        )
      }
      menu={
        <>
          {canCallOut && narrow && (
            <Button variant="quiet" onClick={() => setDialog("phrases")}>
              {t(strings.sayPhrase)}
            </Button>
          )}
          {playing && !info.rated && !info.origin && fate !== "out" && (
            <Button variant="quiet" disabled={standIn === "entrusted"} busy={entrusting} onClick={() => entrust()}>
              {t(strings.entrust)}
            </Button>
          )}
          <Button variant="quiet" onClick={() => setDialog("preferences")}>
            {t(strings.preferences)}
          </Button>
          <Button variant="quiet" onClick={() => setDialog("rules")}>
            {t(strings.rules)}
          </Button>
        </>
      }
    >
      {canCallOut && !narrow && (
        <IconButton label={t(strings.sayPhrase)} onClick={() => setDialog("phrases")}>
          <Icon icon={talk} />
        </IconButton>
      )}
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
  const skippingBar = skipping ? <SkippingBar round={view.round} onStop={() => pace.setSkipping(false)} /> : null;
  // The dead have nothing to take back, but one who stays away is rated as losing.
  const standInBar =
    standIn && (fate !== "out" || standIn === "away") ? <StandInBar match={match} why={standIn} /> : null;
  const meanwhile = fate !== "fighting" && (
    <FallenButtons fate={fate} onSkip={isLast ? () => pace.setSkipping(true) : null} onLeave={leave} />
  );
  // The paused bar says so already.
  const notice = !result && <Notices position={{ ...position, status: { ...status, paused: false } }} />;
  return (
    <DuelScreen position={shown} {...{ header, chat, messages }}>
      <DuelTable
        position={shown}
        bar={endBar ?? pausedBar ?? skippingBar ?? standInBar}
        behind={watchedPerson(position)}
        said={messages[messages.length - 1]}
        away={status.away.map((each) => each.seat)}
        {...{ act, advice, notice, meanwhile, notes, orders, gestures, onAttention }}
      />
      {resultsOpen && <EndDialog position={position} onClose={() => setResultsOpen(false)} />}
      {dialog === "rules" && <HelpDialog mode={view.mode} onClose={onClose} />}
      {dialog === "preferences" && <PreferencesDialog {...{ position, pace, orders, onClose }} />}
      {dialog === "phrases" && gestures.make && <PhraseDialog say={gestures.make} onClose={onClose} />}
    </DuelScreen>
  );
}

export default function DuelMatch(props: MatchScreenProps): ReactNode {
  const { position, error, act } = useMatch<DuelTypes>(props.match, reduce);
  if (position?.info.origin?.kind === PUZZLE_ORIGIN)
    return <Redirect href={`/duel/puzzles/tries/${props.match}`} replace />;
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
