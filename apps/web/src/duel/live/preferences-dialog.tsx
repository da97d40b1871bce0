import type { ReactNode } from "react";
import { BotSpeedField } from "../../hall/index.ts";
import { Dialog, Stack, Switch, useStore, useT } from "../../ui/index.ts";
import { type KeptOrders, useHabits } from "../choice/use-habits.ts";
import { strings } from "../strings.ts";
import { HabitList } from "../table/habit-list.tsx";
import type { DuelPosition } from "./duel-types.ts";
import { showsGestures } from "./use-gestures.ts";
import type { Pace } from "./use-pace.ts";

type PreferencesProps = { position: DuelPosition; pace: Pace; orders: KeptOrders; onClose(): void };

export function PreferencesDialog({
  position: { view, events, seat },
  pace,
  orders,
  onClose,
}: PreferencesProps): ReactNode {
  const t = useT();
  const habits = useHabits(orders);
  const shows = useStore(showsGestures);
  return (
    <Dialog title={t(strings.preferences)} onClose={onClose}>
      <Stack gap={12}>
        {pace.speed && <BotSpeedField value={pace.speed} onChange={pace.setSpeed} />}
        <Switch label={t(strings.showGestures)} checked={shows} onChange={showsGestures.set} />
        {seat !== null && <HabitList {...{ habits, view, events }} />}
      </Stack>
    </Dialog>
  );
}
