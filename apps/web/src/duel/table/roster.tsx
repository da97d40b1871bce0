import type { Seat, Text } from "@taoyuan/protocol";
import type { View } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { cx, useT } from "../../ui/index.ts";
import { Explained } from "../explain/explanation.tsx";
import { Portrait } from "../heroes/portrait.tsx";
import { useScene } from "../scene/scene.ts";
import { labelAt } from "../scene/sitters.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { Allegiance } from "./allegiance.tsx";
import styles from "./muster.module.css";

const MOST_FACES = 5;

function draftedBy({ draft }: View, seats: Seat[]): (string | null)[] {
  return draft.filter(({ takenBy }) => takenBy !== null && seats.includes(takenBy)).map(({ hero }) => hero);
}

function Faces({ heroes, placed = [] }: { heroes: (string | null)[]; placed?: (string | undefined)[] }): ReactNode {
  return heroes
    .map((hero, place) => ({ hero, place }))
    .map(({ hero, place }) =>
      hero ? (
        <Explained key={place} topic={{ hero }}>
          <span className={cx(placed.includes(hero) && styles.placed)}>
            <Portrait hero={hero} className={styles.face} />
          </span>
        </Explained>
      ) : (
        <Portrait key={place} hero={null} className={styles.face} />
      ),
    );
}

function SeatEntry({ seat }: { seat: Seat }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, sitters, choice } = useScene();
  const { hero, picked, reserve = [], offer = [], role, said } = view.seats[seat] ?? {};
  const { namesFirst, choices } = lore.mode(view.mode);
  const chosen = hero ?? picked;
  const known = [chosen ? [chosen] : [], reserve, draftedBy(view, [seat]), seat === view.seat ? [] : offer];
  const answer = choices[said ?? ""];
  return (
    <li className={cx(view.waiting?.seats.includes(seat) && styles.choosing)} data-sitters={seat}>
      <Allegiance seat={seat} />
      {choice.offer.targets.includes(seat) ? (
        <button
          type="button"
          data-seat={seat}
          data-pick="seat"
          aria-pressed={choice.selection.targets.includes(seat)}
          className={cx(styles.player, styles.target)}
          onClick={() => choice.pressSeat(seat)}
        >
          {t(labelAt(sitters, seat))}
        </button>
      ) : (
        <span className={styles.player}>{t(labelAt(sitters, seat))}</span>
      )}
      {seat === view.first && !role && !namesFirst && <small>{t(strings.movesFirst)}</small>}
      {answer && <small>{t(answer)}</small>}
      <Faces heroes={(known.find((list) => list.length > 0) ?? []).slice(0, MOST_FACES)} />
    </li>
  );
}

/** A side that drafts as one: its people, and its heroes, with those that are lined up picked out. */
function SideEntry({ team, name }: { team: number; name: Text }): ReactNode {
  const t = useT();
  const { view, sitters } = useScene();
  const seats = view.seats.flatMap((state, seat) => (state.team === team ? seat : []));
  const people = seats.filter((seat) => view.holders.indexOf(view.holders[seat] ?? seat) === seat);
  const isOwn = view.held.some((seat) => seats.includes(seat));
  return (
    <li
      className={cx(styles.side, seats.some((seat) => view.waiting?.seats.includes(seat)) && styles.choosing)}
      data-sitters={seats.join(" ")}
    >
      <span className={styles.people}>
        <small>{t(isOwn ? strings.yourSide(name) : name)}</small>
        <span>{people.map((seat) => t(sitters[seat]?.person ?? labelAt(sitters, seat))).join(" · ")}</span>
      </span>
      <span className={styles.drafted}>
        <Faces heroes={draftedBy(view, seats)} placed={seats.map((seat) => view.seats[seat]?.picked)} />
      </span>
    </li>
  );
}

/** Who sits at the table, and what is known of their heroes. A mode that asks for a seat has it picked here. */
export function Roster(): ReactNode {
  const { view, choice } = useScene();
  const { sides } = useLore().mode(view.mode);
  const bySide = sides.length > 0 && view.draft.length > 0 && choice.offer.targets.length === 0;
  return (
    <ul className={styles.roster} data-box>
      {bySide
        ? [...sides.entries()].map(([team, name]) => <SideEntry key={team} team={team} name={name} />)
        : [...view.seats.keys()].map((seat) => <SeatEntry key={seat} seat={seat} />)}
    </ul>
  );
}
