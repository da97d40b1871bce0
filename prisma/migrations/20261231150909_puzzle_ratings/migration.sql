-- CreateEnum
CREATE TYPE "PuzzleOutcome" AS ENUM ('solved', 'helped', 'missed');

-- CreateTable
CREATE TABLE "PuzzleRating" (
    "userId" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "playedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PuzzleRating_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "PuzzleDifficulty" (
    "puzzle" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "PuzzleDifficulty_pkey" PRIMARY KEY ("puzzle")
);

-- CreateTable
CREATE TABLE "PuzzleTry" (
    "userId" TEXT NOT NULL,
    "puzzle" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "matchId" TEXT,
    "hinted" BOOLEAN NOT NULL DEFAULT false,
    "surrendered" BOOLEAN NOT NULL DEFAULT false,
    "outcome" "PuzzleOutcome",
    "endedAt" TIMESTAMP(3),
    "before" INTEGER,
    "after" INTEGER,
    "puzzleRating" INTEGER,

    CONSTRAINT "PuzzleTry_pkey" PRIMARY KEY ("userId","puzzle","day")
);

-- CreateIndex
CREATE UNIQUE INDEX "PuzzleTry_matchId_key" ON "PuzzleTry"("matchId");

-- CreateIndex
CREATE INDEX "PuzzleTry_day_outcome_idx" ON "PuzzleTry"("day", "outcome");

-- AddForeignKey
ALTER TABLE "PuzzleRating" ADD CONSTRAINT "PuzzleRating_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PuzzleTry" ADD CONSTRAINT "PuzzleTry_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
