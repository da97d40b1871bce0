export type { Entry, ListPreview, ListSummary, RowNote } from "./routes.ts";
export * from "./terms.ts";
