import { type Challenge, Refusal, type RequestFields, type UserRef } from "@taoyuan/protocol";
import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { gameOf, NewTableDialog, sitDown, useSummary } from "../hall/index.ts";
import { api, connection, noteTable, usePush, useSession } from "../session/index.ts";
import {
  Avatar,
  Button,
  type PressGuard,
  playSound,
  toast,
  useAction,
  usePressGuard,
  useStore,
  useT,
} from "../ui/index.ts";
import { challenging, circle, relationTo } from "./circle.ts";
import styles from "./friends.module.css";
import { dropChallenge, receivedChallenges } from "./received.ts";
import { strings } from "./strings.ts";

const MOST_SHOWN = 2;
/** Lessons and puzzles are matches at addresses of their own. */
const PRACTICE = /^\/duel\/(tutorial|puzzles\/)/;

async function send(rival: UserRef, terms: Omit<RequestFields<"friend.challenge">, "user">): Promise<void> {
  const { game, options, rated } = terms;
  const { table } = await connection.request("friend.challenge", { user: rival.id, game, options, rated });
  noteTable(table);
  navigate(`/table/${table.id}`);
  toast(strings.challengeSent(rival.name));
}

type CardProps = { challenge: Challenge; guard: PressGuard; onDone(): void };

function Card({ challenge: { from, table }, guard, onDone }: CardProps): ReactNode {
  const t = useT();
  const game = gameOf(table.game);
  const [accept, busy] = useAction(() =>
    sitDown(table).catch((refusal: Refusal) => {
      if (refusal.code !== "not_found" && refusal.code !== "seat_taken") throw refusal;
      onDone();
      throw new Refusal(refusal.code, strings.lapsed);
    }),
  );
  const [decline] = useAction(() => connection.request("friend.decline", { user: from.id }));

  const lists = useStore(circle).data;
  const stranger = lists !== null && relationTo(from.id, lists) !== "friend";
  const terms = [game?.name, useSummary(table), table.rated && strings.rated, stranger && strings.relations.stranger];
  return (
    <div className={styles.challenge}>
      <Avatar name={from.name} size={44} />
      <div role="alert">
        <strong>{t(strings.challenged(from.name))}</strong>
        <small>{terms.flatMap((term) => (term ? t(term) : [])).join(" · ")}</small>
      </div>
      <div className={styles.answers}>
        {/* Unguarded, or a challenger who kept changing the options could not be turned down. */}
        <Button onClick={() => decline()}>{t(strings.decline)}</Button>
        <div {...guard.props}>
          <Button variant="primary" busy={busy} onClick={() => accept()}>
            {t(strings.accept)}
          </Button>
        </div>
      </div>
    </div>
  );
}

/** Challenges that the player has received, and the dialog for sending one. */
export function Challenges(): ReactNode {
  const t = useT();
  const rival = useStore(challenging);
  const received = useStore(receivedChallenges);
  const { running } = useSession();
  // The hall seats nobody who is playing at another table, and the card would cover their game.
  const playing = running.some(({ table }) => table !== null);
  const [path] = useLocation();
  const lists = useStore(circle).data;
  // Only a friend may interrupt a game alone or against bots. Anyone else waits, without a sound, until it is over or left.
  const busy = playing || running.some(({ id }) => path === `/match/${id}`) || PRACTICE.test(path);
  const mayDisturb = ({ from }: Challenge): boolean => !busy || relationTo(from.id, lists) === "friend";
  const shown = playing ? [] : received.filter(mayDisturb).slice(0, MOST_SHOWN);
  // A card comes up over whatever was being pressed, and takes the place of one that is answered or changed.
  const guard = usePressGuard(shown.map(({ table }) => `${table.id} ${table.version}`).join() || null);

  const announced = useRef(new Set<string>());
  usePush("friend.challenge", async (challenge) => {
    // A change of options is no reason to ring again.
    if (announced.current.has(challenge.table.id)) return;
    announced.current.add(challenge.table.id);
    if (!mayDisturb(challenge)) {
      // A friendship made a moment ago may not be in the lists yet.
      const fresh = await api.call("GET /friends").catch(() => null);
      if (relationTo(challenge.from.id, fresh) !== "friend") return;
    }
    playSound("notify");
    if (playing) toast(strings.challengedInGame(challenge.from.name));
  });
  usePush("friend.declined", ({ from }) => toast(strings.declined(from.name), { seconds: 10 }));
  useEffect(() => () => challenging.set(null), []);

  return (
    <>
      {rival && (
        <NewTableDialog
          instead={{
            title: strings.challengeTitle,
            action: strings.sendChallenge(rival.name),
            submit: (terms) => send(rival, terms),
          }}
          onClose={() => challenging.set(null)}
        />
      )}
      {shown.length > 0 && (
        <section className={styles.challenges} aria-label={t(strings.challenges)}>
          {shown.map((challenge) => (
            <Card
              key={challenge.table.id}
              challenge={challenge}
              guard={guard}
              onDone={() => dropChallenge(challenge.table.id)}
            />
          ))}
        </section>
      )}
    </>
  );
}
