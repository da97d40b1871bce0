import type { Seat, Text } from "@taoyuan/protocol";
import { ROLES, type SeatView } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { Dialog, Segmented, Switch, useT } from "../../ui/index.ts";
import { CardFace } from "../cards/card-face.tsx";
import type { Lore } from "../lore.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { Explained, HeroText, KindText, Said } from "../words/explanation.tsx";
import { roleGoals, roleNames } from "../words/terms.ts";
import { playerName, useScene } from "./scene.ts";
import styles from "./seat.module.css";

export function shownMarks({ catalog }: Lore, { marks }: SeatView): { id: string; label: Text }[] {
  return Object.entries(catalog.marks).flatMap(([id, label]) => (marks[id] ? [{ id, label }] : []));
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
      <HeroText hero={state.hero} skills={state.skills} />
      {state.role && (
        <p>
          <b>{t(roleNames[state.role])}</b> {t(roleGoals[state.role])}
        </p>
      )}
      {state.chained && <p>{t(strings.chainedMeans)}</p>}
      {marks.length > 0 && <p>{t(strings.marks(marks.map(t).join(" · ")))}</p>}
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
        <div className={styles.held}>
          {hand.map((card) => (
            <Explained key={card} topic={{ kind: lore.card(card).name }}>
              <CardFace card={card} width={60} />
            </Explained>
          ))}
        </div>
      )}
    </div>
  );
}

export function SeatDialog({ seat, onClose }: { seat: Seat; onClose(): void }): ReactNode {
  const t = useT();
  const { view, players, notes, habits } = useScene();
  const guesses = ROLES.filter((role) => role !== "lord").map((role) => ({ value: role, label: t(roleNames[role]) }));
  return (
    <Dialog title={t(playerName(players, seat))} onClose={onClose}>
      <div className={styles.facts}>
        {notes && view.mode === "identity" && !view.seats[seat]?.role && (
          <Segmented
            label={t(strings.roleNote)}
            value={notes.roles[seat] ?? "none"}
            options={[{ value: "none" as const, label: t(strings.unsure) }, ...guesses]}
            onChange={(role) => notes.set(seat, role === "none" ? undefined : role)}
          />
        )}
        <SeatFacts seat={seat} />
        {seat === view.seat && (
          <Switch
            label={t(strings.askOwnTricks)}
            hint={t(strings.askOwnTricksHint)}
            checked={!habits.trustsOwnTricks}
            onChange={(asks) => habits.trustOwnTricks(!asks)}
          />
        )}
      </div>
    </Dialog>
  );
}
