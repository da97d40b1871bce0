import { z } from "zod";
import { readData } from "./files.ts";

const Bilingual = z.object({ zh: z.string(), en: z.string() });

const Source = z.union([
  z.object({ poems: z.enum(["tang", "song"]) }),
  z.object({ school: z.string() }),
  z.object({ tag: z.string() }),
  z.object({ files: z.array(z.string()), only: z.literal("phrases").optional() }),
]);
export type Source = z.infer<typeof Source>;

const Catalogue = z.object({
  subjects: z.array(z.object({ id: z.string(), name: Bilingual })),
  /** Banks that share a subject, a note and credits. */
  groups: z.array(
    z.object({
      subject: z.string(),
      note: Bilingual.nullable(),
      credits: z.array(z.string()),
      banks: z.array(z.object({ id: z.string().regex(/^[a-z0-9_]+$/), name: Bilingual, from: Source })),
    }),
  ),
  /** Where a short list borrows wrong options, the easiest first. */
  lenders: z.array(Source),
  credits: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      url: z.string().nullable(),
      licence: z.string().nullable(),
      use: Bilingual,
      notices: z.array(z.string()),
    }),
  ),
});

export const catalogue = Catalogue.parse(JSON.parse(readData("catalogue.json")));
