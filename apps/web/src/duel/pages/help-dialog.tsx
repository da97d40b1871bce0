import type { Mode } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { Dialog, useT } from "../../ui/index.ts";
import { Rulebook } from "./rulebook.tsx";
import { strings } from "./strings.ts";

/** The rules, without leaving the table. */
export function HelpDialog({ mode, onClose }: { mode: Mode | null; onClose(): void }): ReactNode {
  const t = useT();
  return (
    <Dialog wide title={t(strings.rules)} onClose={onClose}>
      <Rulebook mode={mode} />
    </Dialog>
  );
}
