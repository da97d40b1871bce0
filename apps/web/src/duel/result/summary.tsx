import type { Player, Result, Rewards, Seat } from "@taoyuan/protocol";
import type { Event, View } from "@taoyuan/protocol/duel";
import { type ReactNode, useMemo } from "react";
import { cx, Tag, useLanguage, useT } from "../../ui/index.ts";
import { CardFace } from "../cards/card-face.tsx";
import { Explained, Said } from "../explain/explanation.tsx";
import { Portrait } from "../heroes/portrait.tsx";
import { type Story, storyOf, type Tally } from "../recall/story.ts";
import { labelAt, playerName, sittersOf } from "../scene/sitters.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { fallOf, playersAt, verdictOf } from "../words/ending.ts";
import { Voice } from "../words/sentence.ts";
import { endReason } from "../words/terms.ts";
import styles from "./result.module.css";

/** A duel that is over. */
interface Finished {
  view: View;
  events: Event[];
  players: Player[];
  result: Result | null;
  ratings?: Rewards["ratings"];
}

const TALLIED = ["dealt", "taken", "healed", "kills"] as const;

function RatingChange({ before, after }: { before: number; after: number }): ReactNode {
  return (
    <span>
      {after}{" "}
      <b
        className={after < before ? styles.down : styles.up}
      >{`${after < before ? "−" : "+"}${Math.abs(after - before)}`}</b>
    </span>
  );
}

function Standing({ game, seat, tally }: { game: Finished; seat: Seat; tally: Tally | undefined }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, players, result, ratings } = game;
  const { hero = null, role, hand = [], alive } = view.seats[seat] ?? {};
  const person = view.holders[seat] ?? seat;
  // What counts by person goes on the first of their seats.
  const leads = view.holders.indexOf(person) === seat;
  const rating = leads && ratings?.find(({ user }) => user === players[person]?.id);
  const score = leads ? result?.scores?.[person] : undefined;
  const points = view.holders.lastIndexOf(person) === seat ? strings.points : strings.pointsInAll;
  const won = view.result?.winners.includes(seat);
  return (
    <li className={cx(styles.standing, won && styles.winner)}>
      <Portrait hero={hero} className={cx(styles.portrait, !alive && styles.fallen)} />
      <div>
        <p className={styles.who}>
          <b>{t(labelAt(sittersOf(players, view.holders), seat))}</b> {rating && <RatingChange {...rating} />}
        </p>
        <p>
          {hero && <span className="dim">{t(lore.hero(hero).name)} </span>}
          {role && <Tag>{t(lore.role(view.mode, role).name)}</Tag>} {won && <Tag tone="gold">{t(strings.winner)}</Tag>}
        </p>
        {score !== undefined && <p>{t(points(score))}</p>}
      </div>
      <div className={styles.hand}>
        {hand.map((card) => (
          <Explained key={card} topic={{ kind: lore.card(card).name }}>
            <CardFace card={card} width={44} height={52} />
          </Explained>
        ))}
      </div>
      <p className={styles.tally}>
        {TALLIED.map((what) => (
          <span key={what}>
            {t(strings.tallies[what])} <b>{tally?.[what] ?? 0}</b>{" "}
          </span>
        ))}
      </p>
    </li>
  );
}

function Falls({ game: { view, events }, story, voice }: { game: Finished; story: Story; voice: Voice }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { falls, quitters } = story;
  if (falls.length + quitters.length === 0) return null;
  return (
    <section className={styles.falls} aria-label={t(strings.howItWent)}>
      {falls.map((fall) => (
        <p key={fall.at}>
          <span className="dim">{t(strings.round(fall.round))} </span>
          <span>
            <Said sentence={fallOf(voice, fall, fall.role ? voice.say(lore.role(view.mode, fall.role).name) : null)} />
          </span>
        </p>
      ))}
      {quitters.length > 0 && (
        <div>
          <Said sentence={voice.say(strings.gaveUp, { who: playersAt(voice, events, quitters) })} />
        </div>
      )}
    </section>
  );
}

/** How it ended and who fell, then every seat with its role, hand and tallies. `children` go under the first line. */
export function Summary({ children, ...game }: Finished & { children?: ReactNode }): ReactNode {
  const [t, lore, language] = [useT(), useLore(), useLanguage()];
  const { view, events, players, result } = game;
  const story = useMemo(() => storyOf(lore, events), [lore, events]);
  const voice = new Voice(
    lore,
    language,
    (seat) => view.seats[seat]?.hero ?? null,
    (seat) => t(playerName(players, view.holders[seat] ?? seat)),
  );
  const won = (seat: Seat): number => Number(view.result?.winners.includes(seat) ?? false);
  const seats = [...view.seats.keys()].sort((a, b) => won(b) - won(a));
  return (
    <div className={styles.summary}>
      <p data-verdict>
        <Said sentence={verdictOf(voice, events) ?? voice.say(endReason(result?.reason ?? ""))} />
      </p>
      {children}
      <Falls {...{ game, story, voice }} />
      <ul>
        {seats.map((seat) => (
          <Standing key={seat} game={game} seat={seat} tally={story.tallies[seat]} />
        ))}
      </ul>
    </div>
  );
}
