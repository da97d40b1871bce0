// What the build needs in order to write the files that a `Library` reads.
export { hasSlur } from "./decency.ts";
export { Dictionary, type DictionaryEntry } from "./dictionary.ts";
export { FILES } from "./library.ts";
export { cutMeaning, type Part, parseMeaning, stem, writeMeaning } from "./meaning.ts";
export type { VerseCommons } from "./verse-library.ts";
export { linesOf, sentencesOf, shapeOf } from "./verse-lines.ts";
export { WordFilter } from "./word-filter.ts";
