import fs from "node:fs";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { halt } from "../halt.ts";

interface Emscripten {
  NODEFS: {
    tryFSOperation<Value>(operation: () => Value): Value;
    stream_ops: { fsync(stream: { nfd?: number }): number };
  };
}

const FAULTS: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "a file has reached the largest size allowed",
  EROFS: "the disk has become read-only",
  EIO: "the disk is failing",
};

/**
 * The embedded database's files. PGlite as it comes turns every fsync into nothing. And where Postgres gives up, as it
 * does after a failed write, PGlite calls it again for ever, with the event loop held: so the process ends here.
 */
export class Disk extends NodeFS {
  override async init(...args: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const prepared = await super.init(...args);
    let lastWords = "";
    const { printErr } = prepared.emscriptenOpts;
    prepared.emscriptenOpts.printErr = (line: string) => {
      lastWords = /PANIC:\s*(.*)/.exec(line)?.[1] ?? lastWords;
      printErr?.(line);
    };
    prepared.emscriptenOpts.onAbort = (cause: unknown) => this.#stop(lastWords || String(cause));
    prepared.emscriptenOpts.preRun?.push((module) => {
      const { NODEFS } = module as unknown as Emscripten;
      const attempt = NODEFS.tryFSOperation;
      NODEFS.tryFSOperation = (operation) => attempt(() => this.#watch(operation));
      NODEFS.stream_ops.fsync = ({ nfd }) => {
        if (nfd !== undefined) NODEFS.tryFSOperation(() => fs.fsyncSync(nfd));
        return 0;
      };
    });
    return prepared;
  }

  #watch<Value>(operation: () => Value): Value {
    try {
      return operation();
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (FAULTS[code]) this.#stop(`${FAULTS[code]} (${code})`);
      throw error;
    }
  }

  #stop(cause: string): never {
    halt(`The database in ${this.rootDir} can't go on: ${cause}. Nothing saved is lost. Mend that, and start again.`);
  }
}
