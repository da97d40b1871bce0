export type * from "./events.ts";
export type { BankInfo, BookCard, Menu, Note, PastRound } from "./routes.ts";
export * from "./schemas.ts";
export * from "./terms.ts";
export * from "./view.ts";
