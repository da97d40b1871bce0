import type { Seat } from "@taoyuan/protocol";

/** A phone or tablet held upright, a phone on its side, or a screen with room to spare. */
type Shape = "upright" | "flat" | "wide";

export interface Size {
  width: number;
  height: number;
}

/** Where the others sit. Turns go anticlockwise: up the right, along the top, down the left. */
interface Ring {
  left: Seat[];
  top: Seat[];
  right: Seat[];
}

/** Lengths are in pixels. */
export interface Layout extends Ring {
  shape: Shape;
  /** The widths of a card, of another's portrait, and of one's own. */
  card: number;
  seat: number;
  own: number;
  /** The most height that the hand may take. */
  hand: number;
}

export const CARD_RATIO = 1.4;
const SEAT_RATIO = 1.3;
/** From this width on, a portrait has room for words over it. */
export const ROOMY = 104;
export const GAP = 4;
const TOUCH = 44;

const clamp = (low: number, value: number, high: number): number => Math.floor(Math.max(low, Math.min(value, high)));

const rowsOf = (count: number): number => count * (TOUCH + GAP) - GAP;

function shapeOf({ width, height }: Size): Shape {
  if (width < height * 1.05 || width < 520) return "upright";
  return height < 500 ? "flat" : "wide";
}

function ring(others: Seat[], shape: Shape): Ring {
  if (shape === "flat" && others.length === 1) return { left: [], top: [], right: others };
  const side = others.length < (shape === "upright" ? 4 : 3) ? 0 : 1;
  const end = others.length - side;
  return { right: others.slice(0, side), top: others.slice(side, end).reverse(), left: others.slice(end) };
}

export function layoutFor(size: Size, seats: number, bottom: Seat): Layout {
  const { width, height } = size;
  const shape = shapeOf(size);
  const others = Array.from({ length: Math.max(0, seats - 1) }, (_, step) => (bottom + step + 1) % seats);
  const places = ring(others, shape);
  const abreast = shape === "flat" ? others.length : places.top.length;
  const share = (width - 2 * GAP) / Math.max(abreast, 1) - (shape === "wide" ? 16 : GAP);
  const alone = others.length === 1;
  switch (shape) {
    case "upright": {
      const card = clamp(56, Math.min(width / 5.4, height / 9.2), 112);
      const tallest = (height * (alone ? 0.235 : 0.185)) / SEAT_RATIO;
      return {
        ...places,
        shape,
        card,
        seat: clamp(TOUCH, Math.min(share, tallest), 190),
        own: card,
        hand: Math.max(rowsOf(3), card * 1.9),
      };
    }
    case "flat": {
      const tallest = (height * (alone ? 0.36 : 0.25)) / SEAT_RATIO;
      const card = clamp(52, height / 6, 80);
      const own = clamp(72, height * 0.25, 120);
      return {
        ...places,
        shape,
        card,
        seat: clamp(TOUCH, Math.min(share, tallest), 140),
        own,
        hand: Math.max(rowsOf(2), card * CARD_RATIO),
      };
    }
    case "wide": {
      const card = clamp(72, Math.min(height / 7, width / 9), 132);
      const tallest = (height * (alone ? 0.3 : 0.245)) / SEAT_RATIO;
      return {
        ...places,
        shape,
        card,
        seat: clamp(TOUCH, Math.min(share, tallest), 220),
        own: Math.floor(card * 1.6),
        hand: Math.max(rowsOf(3), card * 1.7),
      };
    }
  }
}

export interface CardGrid extends Size {
  columns: number;
  rows: number;
}

/**
 * The size of each of `count` cards in a box, with none covering another. They first get narrower, then take more and
 * shorter rows, and never become too small to touch: past that the box scrolls.
 */
export function fitCards(count: number, box: Size, card: number): CardGrid {
  const narrowest = Math.max(TOUCH, card * 0.5);
  const most = Math.max(1, Math.floor((box.width + GAP) / (narrowest + GAP)));
  const rows = Math.max(1, Math.ceil(count / most));
  const columns = Math.max(1, Math.ceil(count / rows));
  const width = clamp(TOUCH, (box.width + GAP) / columns - GAP, card);
  const height = clamp(TOUCH, (box.height + GAP) / rows - GAP, Math.min(card * CARD_RATIO, width * 1.75));
  return { columns, rows, width, height };
}
