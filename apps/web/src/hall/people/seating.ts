import type { Table } from "@taoyuan/protocol";

/** Too many seats to draw each one, as in a class's quiz round. */
export function isCrowd(table: Table): boolean {
  return table.seats.length > 8;
}

export function hasRoom(table: Table): boolean {
  return table.seats.includes(null) && (table.match === null || table.latecomers);
}

export function playersMissing(table: Table): number {
  return Math.max(0, table.minPlayers - table.seats.filter(Boolean).length);
}

/** A live round stays its teacher's, and waits for them. */
export function isHostAway({ host, seats }: Table): boolean {
  return host !== null && !seats.some((sitter) => sitter?.user?.id === host);
}
