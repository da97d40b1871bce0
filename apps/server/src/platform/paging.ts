/** Prisma's arguments for a page, with one row too many, by which `pageOf` knows that more follow. */
export function pageWindow(page: number, size: number): { skip: number; take: number } {
  return { skip: (page - 1) * size, take: size + 1 };
}

export function pageOf<Row>(rows: Row[], size: number): { rows: Row[]; more: boolean } {
  return { rows: rows.slice(0, size), more: rows.length > size };
}
