import type { Event, View } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { Switch, useT } from "../../ui/index.ts";
import type { HabitControls } from "../choice/use-habits.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";

type HabitListProps = { habits: HabitControls; view: View; events: Event[] };

/** All that the client answers for the player, each with a switch to stop it. */
export function HabitList({ habits, view, events }: HabitListProps): ReactNode {
  const [t, lore] = [useT(), useLore()];
  // One that is switched off stays listed, so that the next doesn't move under the finger.
  const [{ always, ignoredTrick }] = useState(habits);
  const trick = events[ignoredTrick ?? -1];
  const isResolving = trick && "cards" in trick && trick.cards?.some((card) => view.table.includes(card));
  return (
    <>
      <Switch
        label={t(strings.askOwnTricks)}
        hint={t(strings.askOwnTricksHint)}
        checked={!habits.trustsOwnTricks}
        onChange={(asks) => habits.trustOwnTricks(!asks)}
      />
      {always.map((skill) => (
        <Switch
          key={skill}
          label={t(strings.alwaysUsing(lore.skill(skill).name))}
          checked={habits.always.includes(skill)}
          onChange={() => habits.toggleAlways(skill)}
        />
      ))}
      {isResolving && (
        <Switch
          label={t(strings.ignoreTrick)}
          checked={habits.ignoredTrick !== null}
          onChange={(ignores) => habits.ignoreTrick(ignores ? ignoredTrick : null)}
        />
      )}
    </>
  );
}
