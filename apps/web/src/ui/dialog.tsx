import type { Text } from "@taoyuan/protocol";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { Button, IconButton } from "./button.tsx";
import { cx } from "./format.ts";
import { useT } from "./i18n.ts";
import styles from "./overlays.module.css";
import { usePressGuard } from "./press-guard.ts";
import { createStore, useStore } from "./store.ts";
import { strings } from "./strings.ts";

type ModalProps = {
  title: ReactNode;
  /** Without it, the player must answer with one of the buttons. */
  onClose?(): void;
  /** Buttons for the bottom edge. */
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
};

const FOCUSABLE = ["a[href]", "button", "input", "select", "textarea", "summary", '[tabindex="0"]']
  .map((selector) => `${selector}:not(:disabled)`)
  .join();

/** Wraps Tab around inside the box. */
function keepFocus(event: KeyboardEvent<HTMLElement>): void {
  const stops = event.currentTarget.querySelectorAll<HTMLElement>(FOCUSABLE);
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const atStart = event.target === first || event.target === event.currentTarget;
  if (first && (event.shiftKey ? !atStart : event.target !== last)) return;
  event.preventDefault();
  (event.shiftKey ? last : first)?.focus();
}

/** While it scrolls it is a Tab stop, so that a keyboard can scroll it even if it holds no control. */
function Body({ children }: { children: ReactNode }): ReactNode {
  const body = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  useEffect(() => {
    const element = body.current;
    if (!element) return;
    const measure = (): void => setScrolls(element.scrollHeight > element.clientHeight);
    const [resized, changed] = [new ResizeObserver(measure), new MutationObserver(measure)];
    resized.observe(element);
    changed.observe(element, { childList: true, subtree: true, characterData: true });
    return () => {
      resized.disconnect();
      changed.disconnect();
    };
  }, []);
  return (
    <div ref={body} className={styles.body} tabIndex={scrolls ? 0 : undefined}>
      {children}
    </div>
  );
}

function Modal({ title, onClose, actions, className, children }: ModalProps): ReactNode {
  const t = useT();
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const [opener] = useState(() => document.activeElement);

  useEffect(() => {
    const element = box.current;
    if (!element) return;
    // A control that is removed while focused drops the focus on the page, where Escape and Tab would miss the box.
    const takeFocus = (): void => {
      const boxes = document.querySelectorAll("[aria-modal]");
      if (boxes[boxes.length - 1] === element && !element.contains(document.activeElement)) element.focus();
    };
    takeFocus();
    document.addEventListener("keydown", takeFocus, true);
    const observer = new MutationObserver(takeFocus);
    observer.observe(element, { childList: true, subtree: true });
    return () => {
      observer.disconnect();
      document.removeEventListener("keydown", takeFocus, true);
      if (opener instanceof HTMLElement && !element.isConnected) opener.focus();
    };
  }, [opener]);

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    event.stopPropagation(); // a game's shortcuts must not fire behind the box
    if (event.key === "Tab") keepFocus(event);
    if (event.key === "Escape" && !event.nativeEvent.isComposing) onClose?.();
  };

  return createPortal(
    <div className={styles.layer}>
      <div className={styles.backdrop} onClick={onClose} aria-hidden="true" />
      <div ref={box} role="dialog" aria-modal="true" aria-labelledby={id} tabIndex={-1} {...{ className, onKeyDown }}>
        <div className={styles.head}>
          <h2 id={id}>{title}</h2>
          {onClose && <IconButton glyph="close" label={t(strings.close)} onClick={onClose} />}
        </div>
        <Body>{children}</Body>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
    </div>,
    document.body,
  );
}

/** Open for as long as it is rendered. */
export function Dialog({ wide, className, ...rest }: ModalProps & { wide?: boolean }): ReactNode {
  return <Modal {...rest} className={cx(styles.box, styles.dialog, wide && styles.wide, className)} />;
}

/** A panel that slides in from the right. Open for as long as it is rendered. */
export function Drawer({ className, ...rest }: ModalProps): ReactNode {
  return <Modal {...rest} className={cx(styles.box, styles.drawer, className)} />;
}

type Question = { title: Text; body?: Text; action?: Text };
const question = createStore<(Question & { answer(yes: boolean): void }) | null>(null);

/** Asks before something that can't be undone. */
export function confirm(asked: Question): Promise<boolean> {
  question.get()?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      question.set(null);
      resolve(yes);
    };
    question.set({ ...asked, answer });
  });
}

export function Confirmations(): ReactNode {
  const t = useT();
  const asked = useStore(question);
  const guard = usePressGuard(asked?.title.en ?? null); // it may open under the second half of a double tap
  if (!asked) return null;
  const actions = (
    <>
      <Button onClick={() => asked.answer(false)}>{t(strings.cancel)}</Button>
      <Button variant="primary" onClick={() => asked.answer(true)} {...guard.props}>
        {t(asked.action ?? strings.confirm)}
      </Button>
    </>
  );
  return (
    <Dialog title={t(asked.title)} onClose={() => asked.answer(false)} actions={actions}>
      {asked.body && <p>{t(asked.body)}</p>}
    </Dialog>
  );
}
