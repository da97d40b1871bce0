import { type RefObject, useLayoutEffect, useRef, useState } from "react";
import { createSavedStore, useStore } from "../ui/index.ts";

/** A cell's side in pixels. A board that doesn't fit at `fitting` or more is shown at `panned`, and scrolls. */
const SIDES = { mouse: { fitting: 18, panned: 26 }, touch: { fitting: 34, panned: 44 }, least: 12, most: 56 };
/** The frame round the cells, both sides together. */
const FRAME = 8;

/** The player's zoom for each shape of board, which the next game keeps. */
const zooms = createSavedStore<Record<string, number>>("minesZooms", {});

export interface Zoom {
  viewport: RefObject<HTMLDivElement | null>;
  side: number;
  least: number;
  most: number;
  /** Whether zooming is of any use. */
  offered: boolean;
  setSide(side: number): void;
}

/** Sizes the cells to their box, or as the player has zoomed, keeping the middle of the box in place. */
export function useZoom(columns: number, rows: number, touch: boolean): Zoom {
  const viewport = useRef<HTMLDivElement>(null);
  const [fit, setFit] = useState(0);
  const shape = `${columns}x${rows}`;
  const chosen = useStore(zooms)[shape];
  const middle = useRef<{ x: number; y: number } | null>(null);

  useLayoutEffect(() => {
    const box = viewport.current;
    if (!box) return;
    const measure = (): void =>
      setFit(Math.floor(Math.min((box.offsetWidth - FRAME) / columns, (box.offsetHeight - FRAME) / rows, SIDES.most)));
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return () => observer.disconnect();
  }, [columns, rows]);

  const { fitting, panned } = touch ? SIDES.touch : SIDES.mouse;
  const least = Math.max(SIDES.least, fit);
  const offered = fit < panned;
  const side = offered ? Math.max(least, chosen ?? (fit >= fitting ? fit : panned)) : fit;

  useLayoutEffect(() => {
    const [box, kept] = [viewport.current, middle.current];
    middle.current = null;
    if (box && kept) box.scrollTo(kept.x * side - box.clientWidth / 2, kept.y * side - box.clientHeight / 2);
  }, [side]);

  function setSide(wanted: number): void {
    const box = viewport.current;
    const next = Math.round(Math.min(SIDES.most, Math.max(least, wanted)));
    if (!box || next === side) return;
    const centre = (scrolled: number, seen: number, cells: number): number =>
      Math.min(cells / 2 + scrolled / side, (scrolled + seen / 2) / side);
    middle.current = {
      x: centre(box.scrollLeft, box.clientWidth, columns),
      y: centre(box.scrollTop, box.clientHeight, rows),
    };
    zooms.set({ ...zooms.get(), [shape]: next });
  }

  return { viewport, side, least, most: SIDES.most, offered, setSide };
}
