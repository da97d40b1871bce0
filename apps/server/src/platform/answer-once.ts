import { type ErrorBody, Refusal } from "@taoyuan/protocol";

function refused(error: unknown): { refusal: ErrorBody } {
  if (error instanceof Refusal) return { refusal: error.toJSON() };
  throw error;
}

/**
 * The other end of `runApart`. A refusal is sent as `{ refusal }`. The process waits to be ended, or ends by itself if
 * the hall has gone.
 */
export function answerOnce<Job>(work: (job: Job) => Promise<unknown>): void {
  process.on("message", async (job) => process.send?.(await work(job as Job).catch(refused)));
}
