import { Component, type ReactNode } from "react";
import { Button, useT } from "../../ui/index.ts";
import { Notice } from "./not-found.tsx";
import { strings } from "./strings.ts";

function Crash(): ReactNode {
  const t = useT();
  return (
    <Notice title={t(strings.crashTitle)} text={t(strings.crash)}>
      <Button variant="primary" onClick={() => location.reload()}>
        {t(strings.reload)}
      </Button>
    </Notice>
  );
}

type Props = { resetOn?: string; silent?: boolean; children: ReactNode };
type State = { failed: boolean; resetOn?: string };

/** Also catches a lazy chunk that is gone because the hall was upgraded while the page was open. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { failed: false };

  static getDerivedStateFromError(): Partial<State> {
    return { failed: true };
  }

  static getDerivedStateFromProps({ resetOn }: Props, state: State): State | null {
    return resetOn === state.resetOn ? null : { failed: false, resetOn };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return this.props.silent ? null : <Crash />;
  }
}
