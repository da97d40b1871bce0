import { tournamentLimits } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Field, Select, Switch, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

const WAITS = [1, 2, 5, 10, 15, 30, 60, 1440, 3 * 1440, tournamentLimits.waitMinutes.max];
const say = strings.form;

/** `start` is as its field has it: the device's own time, or empty. */
export type Schedule = { name: string; start: string; checkIn: boolean; waitMinutes: number };

type FieldsProps = { schedule: Schedule; onChange(schedule: Schedule): void };

export function NameField({ schedule, onChange }: FieldsProps): ReactNode {
  const t = useT();
  return (
    <Field
      label={t(say.name)}
      autoComplete="off"
      maxLength={tournamentLimits.name}
      value={schedule.name}
      onChange={(name) => onChange({ ...schedule, name })}
    />
  );
}

export function TimeFields({ schedule, onChange, hasStarted }: FieldsProps & { hasStarted?: boolean }): ReactNode {
  const t = useT();
  const waits = [...new Set([...WAITS, schedule.waitMinutes])].sort((a, b) => a - b);
  return (
    <>
      {!hasStarted && (
        <>
          <Field
            type="datetime-local"
            label={t(say.startsAt)}
            hint={t(say.startsHint)}
            value={schedule.start}
            onChange={(start) => onChange({ ...schedule, start })}
          />
          <Switch
            label={t(say.checkIn)}
            hint={t(say.checkInHint)}
            checked={schedule.checkIn}
            onChange={(checkIn) => onChange({ ...schedule, checkIn })}
          />
        </>
      )}
      <Select
        label={t(say.wait)}
        hint={t(say.waitHint)}
        value={schedule.waitMinutes}
        options={waits.map((value) => ({ value, label: t(strings.minutes(value)) }))}
        onChange={(waitMinutes) => onChange({ ...schedule, waitMinutes })}
      />
    </>
  );
}
