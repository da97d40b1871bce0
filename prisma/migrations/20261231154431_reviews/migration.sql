-- CreateEnum
CREATE TYPE "ReviewState" AS ENUM ('waiting', 'done', 'failed');

-- CreateTable
CREATE TABLE "Review" (
    "matchId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "askedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "workedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rows" INTEGER NOT NULL DEFAULT 0,
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "state" "ReviewState" NOT NULL DEFAULT 'waiting',
    "decisions" JSON NOT NULL,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("matchId","userId")
);

-- CreateIndex
CREATE INDEX "Review_userId_askedAt_idx" ON "Review"("userId", "askedAt");

-- CreateIndex
CREATE INDEX "Review_state_idx" ON "Review"("state");

-- AddForeignKey
ALTER TABLE "Review" ADD CONSTRAINT "Review_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Review" ADD CONSTRAINT "Review_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
