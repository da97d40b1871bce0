import { type PointerEvent, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import styles from "./overlays.module.css";

const HOVER_MS = 350;
const PRESS_MS = 450;
const MARGIN = 8;

function Bubble({ anchor, children }: { anchor: Element; children: ReactNode }): ReactNode {
  const bubble = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!bubble.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = bubble.current;
    const box = anchor.getBoundingClientRect();
    const within = (start: number, room: number): string => `${Math.max(MARGIN, Math.min(start, room - MARGIN))}px`;
    const above = box.top - height - MARGIN;
    style.left = within(box.left + (box.width - width) / 2, innerWidth - width);
    style.top = within(above >= MARGIN ? above : box.bottom + MARGIN, innerHeight - height);
  });
  return createPortal(
    <div ref={bubble} role="tooltip" className={styles.tooltip}>
      {children}
    </div>,
    document.body,
  );
}

/** Explains its one child on hover, keyboard focus or a long press, which then doesn't count as a click. */
export function Tooltip({ content, children }: { content: ReactNode; children: ReactNode }): ReactNode {
  const [anchor, setAnchor] = useState<Element | null>(null);
  const timer = useRef<number>(undefined);
  const press = useRef<"none" | "down" | "long">("none");

  const hide = (): void => {
    clearTimeout(timer.current);
    setAnchor(null);
  };
  const showAfter = (wrapper: Element, delay: number): void => {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      if (press.current === "down") press.current = "long";
      setAnchor(wrapper.firstElementChild);
    }, delay);
  };
  const isMouse = (event: PointerEvent): boolean => event.pointerType === "mouse";

  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    if (!anchor) return;
    const close = (): void => setAnchor(null);
    const types = ["pointerdown", "keydown", "wheel"];
    for (const type of types) document.addEventListener(type, close, true);
    return () => {
      for (const type of types) document.removeEventListener(type, close, true);
    };
  }, [anchor]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only overhears its child's events
    <span
      className={styles.explained}
      onPointerEnter={(event) => isMouse(event) && showAfter(event.currentTarget, HOVER_MS)}
      onPointerLeave={(event) => isMouse(event) && hide()}
      onPointerDown={(event) => {
        press.current = isMouse(event) ? "none" : "down";
        if (!isMouse(event)) showAfter(event.currentTarget, PRESS_MS);
      }}
      onPointerUp={() => clearTimeout(timer.current)}
      onPointerCancel={() => clearTimeout(timer.current)}
      onKeyUp={(event) => {
        press.current = "none";
        if (/^(Tab|Arrow)/.test(event.key)) showAfter(event.currentTarget, HOVER_MS);
      }}
      onBlur={hide}
      onContextMenu={(event) => press.current !== "none" && event.preventDefault()}
      onClickCapture={(event) => {
        if (press.current === "long") {
          event.preventDefault();
          event.stopPropagation();
        }
        press.current = "none";
      }}
    >
      {children}
      {anchor && content && <Bubble anchor={anchor}>{content}</Bubble>}
    </span>
  );
}
