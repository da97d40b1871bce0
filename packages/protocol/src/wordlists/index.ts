export * from "./entries.ts";
export type { Change, Entry, LeftOut, ListPreview, ListSummary, RowNote } from "./routes.ts";
export * from "./terms.ts";
