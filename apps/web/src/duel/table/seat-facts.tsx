import type { Seat } from "@taoyuan/protocol";
import type { CardId } from "@taoyuan/protocol/duel";
import { Fragment, type ReactNode } from "react";
import { Dialog, Segmented, useT } from "../../ui/index.ts";
import { CardFace } from "../cards/card-face.tsx";
import { Explained, HeroText, KindText, Said } from "../explain/explanation.tsx";
import { useScene } from "../scene/scene.ts";
import { labelAt } from "../scene/sitters.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { AimFacts } from "./aim-note.tsx";
import { ThrowButtons } from "./gesture-buttons.tsx";
import { HabitList } from "./habit-list.tsx";
import { shownMarks } from "./marks.ts";
import styles from "./seat.module.css";
import { useSeen } from "./seen.tsx";

function Faces({ cards }: { cards: CardId[] }): ReactNode {
  const lore = useLore();
  return (
    <div className={styles.held}>
      {cards.map((card) => (
        <Explained key={card} topic={{ kind: lore.card(card).name }}>
          <CardFace card={card} width={60} />
        </Explained>
      ))}
    </div>
  );
}

function SeenCards({ seat, brief }: { seat: Seat; brief?: boolean }): ReactNode {
  const t = useT();
  const { voice } = useScene();
  const seen = useSeen(seat);
  return (["sure", "unsure"] as const).map(
    (how) =>
      seen[how].length > 0 && (
        <Fragment key={how}>
          <p>
            {t(strings.seen[how])} {brief && <Said sentence={voice.cards(seen[how])} />}
          </p>
          {!brief && <Faces cards={seen[how]} />}
        </Fragment>
      ),
  );
}

/** All that is known of a seat. When `brief`, its equipment is named but not explained. */
export function SeatFacts({ seat, brief }: { seat: Seat; brief?: boolean }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, voice } = useScene();
  const state = view.seats[seat];
  if (!state?.hero) return null;
  const gear = state.equipment.map((card) => lore.card(card).name);
  const marks = shownMarks(lore, state).map(({ label }) => label);
  // A mark that a skill leaves is explained by that skill. One that a card leaves goes by the card's name.
  const markers = lore.catalog.kinds.filter(({ name }) => marks.some(({ en }) => en === name.en)).map(({ id }) => id);
  const explained = [...markers, ...state.judgementAs, ...(brief ? [] : gear)];
  const reserve = voice.list(state.reserve.map((hero) => (hero ? voice.hero(hero) : voice.say(strings.unknownHero))));
  const hand = seat === view.seat ? [] : (state.hand ?? []);
  return (
    <div className={styles.facts}>
      <AimFacts seat={seat} />
      <SeenCards seat={seat} brief={brief} />
      <HeroText hero={state.hero} now={state} />
      {state.role && (
        <p>
          <b>{t(lore.role(view.mode, state.role).name)}</b> {t(lore.role(view.mode, state.role).goal)}
        </p>
      )}
      {state.chained && <p>{t(strings.chainedMeans)}</p>}
      {state.faceDown && <p>{t(strings.faceDownMeans)}</p>}
      {marks.length > 0 && <p>{t(strings.marks(marks.map(t).join(" · ")))}</p>}
      {Object.entries(state.piles).map(([id, { count, cards }]) => (
        <Fragment key={id}>
          <p>
            {t(strings.pile(lore.pileName(id), count))} {brief && cards && <Said sentence={voice.cards(cards)} />}
          </p>
          {!brief && cards && <Faces cards={cards} />}
        </Fragment>
      ))}
      {state.form && (
        <p>
          <Said
            sentence={voice.say(strings.shownForm, {
              hero: voice.hero(state.form.hero),
              skill: voice.skill(state.form.skill),
            })}
          />
        </p>
      )}
      {state.forms?.heroes && (
        <p>
          <Said
            sentence={voice.say(strings.heldForms, {
              heroes: voice.list(state.forms.heroes.map((hero) => voice.hero(hero))),
            })}
          />
        </p>
      )}
      {reserve.length > 0 && (
        <p>
          <Said sentence={voice.say(strings.reserve, { heroes: reserve })} />
        </p>
      )}
      {brief && gear.length > 0 && <p>{gear.map((kind) => t(lore.kind(kind).name)).join(" · ")}</p>}
      {explained.map((kind) => (
        <KindText key={kind} kind={kind} />
      ))}
      {!brief && hand.length > 0 && (
        <>
          <p>{t(strings.handCount(hand.length))}</p>
          <Faces cards={hand} />
        </>
      )}
    </div>
  );
}

export function SeatDialog({ seat, onClose }: { seat: Seat; onClose(): void }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, sitters, notes, habits, events } = useScene();
  const guesses = lore
    .mode(view.mode)
    .roles.flatMap(({ id, name, hidden }) => (hidden ? { value: id, label: t(name) } : []));
  return (
    <Dialog title={t(labelAt(sitters, seat))} onClose={onClose}>
      <div className={styles.facts}>
        {notes && guesses.length > 0 && !view.seats[seat]?.role && (
          <Segmented
            label={t(strings.roleNote)}
            value={notes.roles[seat] ?? ""}
            options={[{ value: "", label: t(strings.unsure) }, ...guesses]}
            onChange={(role) => notes.set(seat, role || undefined)}
          />
        )}
        <ThrowButtons seat={seat} onThrown={onClose} />
        <SeatFacts seat={seat} />
        {seat === view.seat && <HabitList {...{ habits, view, events }} />}
      </div>
    </Dialog>
  );
}
