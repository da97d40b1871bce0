export type * from "./events.ts";
export type { BankInfo, BookCard, Menu, Note, PastRound, Piece } from "./routes.ts";
export * from "./schemas.ts";
export * from "./terms.ts";
export * from "./view.ts";
