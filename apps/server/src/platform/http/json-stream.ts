import { Readable } from "node:stream";
import { setImmediate as breathe } from "node:timers/promises";

/** JSON text that is made as its reader takes it. A handler returns one in place of a reply that may be large. */
export class JsonStream extends Readable {
  /** None is empty. A stream that is part of another is read through these. */
  readonly pieces: AsyncGenerator<string>;

  private constructor(pieces: AsyncGenerator<string>) {
    super();
    this.pieces = pieces;
  }

  /** A field may be a stream itself. */
  static object(fields: Record<string, unknown>): JsonStream {
    return new JsonStream(objectText(fields));
  }

  /** Each batch is some of the items: as an array, as an array's JSON text, or one item as a stream. */
  static array(batches: AsyncIterable<Batch> | Iterable<Batch>): JsonStream {
    return new JsonStream(arrayText(batches));
  }

  override _read(): void {
    // Neither a quick reader nor the embedded database would let the event loop turn.
    breathe()
      .then(() => this.pieces.next())
      .then(
        ({ done, value }) => this.push(done ? null : value),
        (error) => this.destroy(error),
      );
  }
}

type Batch = unknown[] | string | JsonStream;

async function* objectText(fields: Record<string, unknown>): AsyncGenerator<string> {
  let text = "{";
  for (const [place, [name, value]] of Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .entries()) {
    text += `${place ? "," : ""}${JSON.stringify(name)}:`;
    if (value instanceof JsonStream) {
      yield text;
      yield* value.pieces;
      text = "";
    } else text += JSON.stringify(value);
  }
  yield `${text}}`;
}

async function* arrayText(batches: AsyncIterable<Batch> | Iterable<Batch>): AsyncGenerator<string> {
  let before = "[";
  for await (const batch of batches) {
    if (batch instanceof JsonStream) {
      yield before;
      yield* batch.pieces;
    } else {
      const items = (typeof batch === "string" ? batch : JSON.stringify(batch)).trim().slice(1, -1).trim();
      if (!items) continue;
      yield before + items;
    }
    before = ",";
  }
  yield before === "[" ? "[]" : "]";
}
