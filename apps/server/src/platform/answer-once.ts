/** The other end of `runApart`. The process waits to be ended, or ends by itself if the hall has gone. */
export function answerOnce<Job>(work: (job: Job) => unknown): void {
  process.on("message", async (job) => process.send?.(await work(job as Job)));
}
