const SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " }),
);
const DIRECTIVE = /^#(separator|html|tags|columns|notetype|deck|if matches|(?:tags|guid|notetype|deck) column):(.*)/i;

interface Directed {
  /** With the directives blanked, so that the others keep their numbers. */
  lines: string[];
  separator?: string;
  html?: boolean;
  /** Columns that hold Anki's own bookkeeping, with their names. */
  ignored: Map<number, string>;
}

/** Reads the lines at the top of a file that say how to read the rest: Anki's "#key:value", and Excel's "sep=;". */
export function readDirectives(all: string[]): Directed {
  const directed: Directed = { lines: [...all], ignored: new Map() };
  for (const [index, line] of all.entries()) {
    const [, key = "", value = ""] = DIRECTIVE.exec(line.replace(/^"?sep=(.)"?$/i, "#separator:$1")) ?? [];
    if (!key && line.trim()) break;
    const name = key.toLowerCase();
    // A spreadsheet that saved the file again has padded these lines with delimiters.
    const word = /\w+/.exec(value)?.[0].toLowerCase() ?? "";
    directed.lines[index] = name === "columns" ? value : "";
    if (name === "separator") directed.separator = SEPARATORS.get(word) ?? /^[\t,;|:]/.exec(value)?.[0];
    if (name === "html") directed.html = word === "true";
    if (name.endsWith(" column")) directed.ignored.set(Number(word) - 1, name.replace(" column", ""));
  }
  return directed;
}
