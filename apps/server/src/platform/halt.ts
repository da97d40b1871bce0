import { writeSync } from "node:fs";

/** Says why in one line and ends the process at once. All that was acknowledged is committed, so nothing is lost. */
export function halt(reason: string): never {
  try {
    writeSync(process.stderr.fd, `${reason}\n`);
  } finally {
    process.exit(1); // also if the log is on the disk that is full
  }
}
