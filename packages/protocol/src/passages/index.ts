export type { Passage, PassagePiece, PassageReading, PassageSummary, Remark } from "./routes.ts";
export * from "./terms.ts";
