// The columns of a table beside its words and meanings: units and examples, which are kept, and the rest.
import { type Block, holdsExamples, isMostly, MAX_COLUMNS } from "./columns.ts";
import { namesExample, roleOf, unitRank } from "./headers.ts";
import { isChinese, isOnlyChinese, namesUnit } from "./patterns.ts";
import { filled, type Row } from "./rows.ts";

const SAMPLE_ROWS = 500;

const columnsOf = ({ word, phonetics, part, meanings, unit, examples = [] }: Block): (number | undefined)[] => [
  ...[word, part, unit],
  ...phonetics,
  ...meanings,
  ...examples,
];

/** The columns that hold something in these rows, and that no block reads. */
export function unreadColumns(blocks: Block[], rows: Row[]): number[] {
  const read = new Set(blocks.flatMap(columnsOf));
  const unread = new Set<number>();
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries())
      if (column < MAX_COLUMNS && !read.has(column) && cell.trim()) unread.add(column);
  }
  return [...unread].sort((one, other) => one - other);
}

function withExamples(block: Block, free: number[], header: string[], rows: Row[]): Block {
  const nameOf = (column: number): string => header[column]?.trim() ?? "";
  const isExample = (column: number): boolean =>
    namesExample(nameOf(column)) || (!roleOf(nameOf(column)) && holdsExamples(rows, block.word, column));
  const found = free.filter(isExample);
  // After an example, "翻译" is the example's, if the word has had its meaning.
  const translates = (column: number): boolean =>
    (nameOf(column) ? /翻译|译文|中文|translation/i.test(nameOf(column)) : isMostly(rows, column, isChinese)) &&
    (free.includes(column) || block.meanings.indexOf(column) > 0);
  // Wherever it stands, it is in whole sentences, and the word's meaning is not.
  const inSentences = block.meanings.filter((column) => isMostly(rows, column, (cell) => /[。！？]$/.test(cell)));
  const elsewhere = found.length && inSentences.length < block.meanings.length ? inSentences : [];
  const beside = found.flatMap((column) =>
    translates(column + 1) && !elsewhere.length ? [column, column + 1] : column,
  );
  const isTranslation = (column: number): number => Number(isMostly(rows, column, isOnlyChinese));
  const examples = [...new Set([...beside, ...elsewhere])].sort(
    (one, other) => isTranslation(one) - isTranslation(other),
  );
  return { ...block, examples, meanings: block.meanings.filter((column) => !examples.includes(column)) };
}

/** Gives each block its unit and examples, by their names or else by what they hold. */
export function withExtras(blocks: Block[], header: string[], rows: Row[]): Block[] {
  const sample = rows.slice(0, SAMPLE_ROWS).filter(({ cells }) => filled(cells).length > 1);
  const free = unreadColumns(blocks, rows);
  const rankOf = (column: number): number => unitRank(header[column] ?? "");
  const widest = Math.min(...free.map(rankOf).filter((rank) => rank >= 0));
  const named = free.filter((column) => rankOf(column) === widest);
  const units = named.length ? named : free.filter((column) => isMostly(sample, column, namesUnit));
  return blocks.map((block, place) => {
    const [from, to] = [place ? block.word : 0, blocks[place + 1]?.word ?? MAX_COLUMNS];
    const own = free.filter((column) => column >= from && column < to && !units.includes(column));
    return { ...withExamples(block, own, header, sample), unit: units[units.length === blocks.length ? place : 0] };
  });
}

/** Reads the rows' units in order. One that stands only once, as in a merged cell, holds for the rows below it. */
export function unitReader(blocks: Block[], rows: Row[]): (cells: string[], column: number) => string {
  const at = (row: Row | undefined, column: number): string => row?.cells[column]?.trim() ?? "";
  const isRepeated = (column: number): boolean =>
    rows.some((row, place) => at(row, column) && at(row, column) === at(rows[place + 1], column));
  const above = new Map(blocks.flatMap(({ unit }) => (unit === undefined || isRepeated(unit) ? [] : [[unit, ""]])));
  return (cells, column) => {
    const unit = cells[column]?.trim() || (above.get(column) ?? "");
    if (above.has(column)) above.set(column, unit);
    return unit;
  };
}
