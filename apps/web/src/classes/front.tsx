import type { ReactNode } from "react";
import { useApi, useGathered, usePush } from "../session/index.ts";
import { formatTime, Panel, useT } from "../ui/index.ts";
import { AssignmentList } from "./progress.tsx";
import { strings } from "./strings.ts";

/** A whole class hears of new homework at once, and so asks at different moments. */
const SPREAD_MS = 2000;

/** What a pupil sees first: the homework to do, and a reset of their password. */
export default function Front(): ReactNode {
  const t = useT();
  const { data, reload } = useApi("GET /me/classwork");
  const soon = useGathered(reload, Math.random() * SPREAD_MS);
  usePush("assignment.changed", soon);
  usePush("match.update", ({ result }) => result && soon());
  return (
    <>
      {data?.reset && (
        <Panel>
          <p role="status">{t(strings.passwords.told(data.reset.by, formatTime(data.reset.at)))}</p>
        </Panel>
      )}
      {data && data.assignments.length > 0 && (
        <Panel title={t(strings.homework.title)}>
          <AssignmentList assignments={data.assignments} withGroup />
        </Panel>
      )}
    </>
  );
}
