/** Prisma's filter for text that holds what someone typed, in any letter case, with no wildcards. */
export function holding(typed: string): { contains: string; mode: "insensitive" } {
  return { contains: typed.trim().replace(/[\\%_]/g, "\\$&"), mode: "insensitive" };
}
