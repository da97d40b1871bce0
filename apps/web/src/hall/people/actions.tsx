import type { Account, Text, UserRef } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Button, Dialog, Stack, useAction, useT } from "../../ui/index.ts";
import type { MenuAction } from "../contract.ts";
import { features } from "../plugins.ts";

export type BoundAction = { label: Text; run(): unknown };

export function bindActions<Subject>(actions: MenuAction<Subject>[], subject: Subject, viewer: Account): BoundAction[] {
  return actions
    .filter((action) => action.shown?.(subject, viewer) ?? true)
    .map((action) => ({ label: action.label, run: () => action.run(subject) }));
}

export function actionsOnUser(user: UserRef, viewer: Account | null): BoundAction[] {
  if (!viewer || viewer.id === user.id) return [];
  const actions = features().flatMap((feature) => feature.userActions ?? []);
  return bindActions(actions, user, viewer);
}

type ActionSheetProps = { title: ReactNode; actions: BoundAction[]; onClose(): void; children?: ReactNode };

export function ActionSheet({ title, actions, onClose, children }: ActionSheetProps): ReactNode {
  const t = useT();
  const [choose] = useAction((action: BoundAction) => {
    onClose();
    return action.run();
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <Stack gap={8}>
        {children}
        {actions.map((action) => (
          <Button key={action.label.en} onClick={() => choose(action)}>
            {t(action.label)}
          </Button>
        ))}
      </Stack>
    </Dialog>
  );
}
