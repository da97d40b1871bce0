import { Refusal, type RequestFields, type UserRef } from "@taoyuan/protocol";
import { type ReactNode, useEffect } from "react";
import { navigate } from "wouter/use-browser-location";
import { gameOf, NewTableDialog, sitDown } from "../hall/index.ts";
import { connection, noteTable, usePush, useSession } from "../session/index.ts";
import { Avatar, Button, playSound, toast, useAction, useLatest, useStore, useT } from "../ui/index.ts";
import { challenging } from "./circle.ts";
import styles from "./friends.module.css";
import { type Challenge, dropChallenge, receivedChallenges } from "./received.ts";
import { strings } from "./strings.ts";

const SHOWN_FOR_MS = 5 * 60_000;
const MOST_SHOWN = 2;

async function send(friend: UserRef, terms: Omit<RequestFields<"friend.challenge">, "user">): Promise<void> {
  const { game, options, rated } = terms;
  const { table } = await connection.request("friend.challenge", { user: friend.id, game, options, rated });
  noteTable(table);
  navigate(`/table/${table.id}`);
  toast(strings.challengeSent(friend.name));
}

function Card({ challenge: { from, table }, onDone }: { challenge: Challenge; onDone(): void }): ReactNode {
  const t = useT();
  const game = gameOf(table.game);
  const done = useLatest(onDone);
  useEffect(() => {
    const timer = setTimeout(() => done.current(), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [done]);

  const [accept, busy] = useAction(() =>
    sitDown(table.id).catch((refusal: Refusal) => {
      if (refusal.code !== "not_found" && refusal.code !== "seat_taken") throw refusal;
      onDone();
      throw new Refusal(refusal.code, strings.lapsed);
    }),
  );
  const [decline] = useAction(() => {
    onDone();
    return connection.request("friend.decline", { user: from.id });
  });

  const terms = [game?.name, game?.summary(table.options), table.rated && strings.rated];
  return (
    <div className={styles.challenge}>
      <Avatar name={from.name} size={44} />
      <div role="alert">
        <strong>{t(strings.challenged(from.name))}</strong>
        <small>{terms.flatMap((term) => (term ? t(term) : [])).join(" · ")}</small>
      </div>
      <div className={styles.answers}>
        <Button onClick={() => decline()}>{t(strings.decline)}</Button>
        <Button variant="primary" busy={busy} onClick={() => accept()}>
          {t(strings.accept)}
        </Button>
      </div>
    </div>
  );
}

/** Challenges that the player has received, and the dialog for sending one. */
export function Challenges(): ReactNode {
  const t = useT();
  const friend = useStore(challenging);
  const received = useStore(receivedChallenges);
  const { running } = useSession();
  // The hall seats nobody who is playing at another table, and the card would cover their game.
  const playing = running.some(({ table }) => table !== null);

  usePush("friend.challenge", (challenge) => {
    playSound("notify");
    if (playing) toast(strings.challengedInGame(challenge.from.name));
  });
  usePush("friend.declined", ({ from }) => toast(strings.declined(from.name), { seconds: 10 }));
  useEffect(() => () => challenging.set(null), []);

  return (
    <>
      {friend && (
        <NewTableDialog
          instead={{
            title: strings.challengeTitle,
            action: strings.sendChallenge(friend.name),
            submit: (terms) => send(friend, terms),
          }}
          onClose={() => challenging.set(null)}
        />
      )}
      {received.length > 0 && !playing && (
        <section className={styles.challenges} aria-label={t(strings.challenges)}>
          {received.slice(0, MOST_SHOWN).map((challenge) => (
            <Card key={challenge.table.id} challenge={challenge} onDone={() => dropChallenge(challenge.table.id)} />
          ))}
        </section>
      )}
    </>
  );
}
