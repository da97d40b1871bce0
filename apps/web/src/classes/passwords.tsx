import { type Classmate, classLimits, type Group } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { api, useApi } from "../session/index.ts";
import { Button, confirm, Empty, Loaded, Panel, Stack, useAction, useT } from "../ui/index.ts";
import { PupilName } from "./results.tsx";
import { Slips, useSlips } from "./slips.tsx";
import { strings } from "./strings.ts";
import { Ticks } from "./ticks.tsx";

const words = strings.passwords;

export function Passwords({ group }: { group: Group }): ReactNode {
  const t = useT();
  const params = { id: group.id };
  const found = useApi("GET /groups/:id/pupils", { params });
  const [users, setUsers] = useState<string[]>([]);
  const [slips, setSlips] = useSlips(group.id);
  const [reset, busy] = useAction(async () => {
    const action = words.reset(users.length);
    if (!(await confirm({ title: action, body: words.means, action }))) return;
    setSlips((await api.call("POST /groups/:id/passwords", { params, body: { users } })).accounts);
    setUsers([]);
  });
  if (slips.length) return <Slips {...{ group, slips }} onDone={() => setSlips([])} />;

  const tooMany = users.length > classLimits.roster.accounts;
  const choose = (pupils: Classmate[]): ReactNode => (
    <Stack>
      <p className="dim">{t(tooMany ? words.tooMany : words.blurb)}</p>
      <Ticks
        label={t(strings.all)}
        items={pupils}
        ticked={pupils.filter(({ id }) => users.includes(id))}
        show={(pupil) => <PupilName pupil={pupil} />}
        onChange={(ticked) => setUsers(ticked.map(({ id }) => id))}
      />
      <Button variant="primary" disabled={tooMany || !users.length} busy={busy} onClick={() => reset()}>
        {t(words.reset(users.length))}
      </Button>
    </Stack>
  );
  return (
    <Panel>
      <Loaded from={found}>{({ pupils }) => (pupils.length ? choose(pupils) : <Empty title={t(words.none)} />)}</Loaded>
    </Panel>
  );
}
