import { z } from "zod";

/** What a shell command can have done to a hall's data, by the running hall or, if none runs, by itself. */
export const Errand = z.union([
  z.object({ kind: z.enum(["grant", "revoke", "reset-link"]), name: z.string() }),
  z.object({ kind: z.literal("backup"), file: z.string() }),
]);
export type Errand = z.infer<typeof Errand>;
