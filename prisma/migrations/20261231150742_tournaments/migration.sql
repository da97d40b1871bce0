-- CreateEnum
CREATE TYPE "TournamentState" AS ENUM ('open', 'running', 'finished');

-- CreateEnum
CREATE TYPE "CheckIn" AS ENUM ('off', 'later', 'open');

-- CreateEnum
CREATE TYPE "TournamentExit" AS ENUM ('withdrawn', 'absent', 'removed');

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,
    "organiserId" TEXT,
    "groupId" TEXT,
    "game" "GameId" NOT NULL,
    "options" JSON NOT NULL,
    "rules" JSON NOT NULL,
    "rated" BOOLEAN NOT NULL,
    "waitMinutes" INTEGER NOT NULL,
    "startsAt" TIMESTAMP(3),
    "checkIn" "CheckIn" NOT NULL,
    "state" "TournamentState" NOT NULL DEFAULT 'open',
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "cutShort" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TournamentEntry" (
    "id" TEXT NOT NULL,
    "tournamentId" TEXT NOT NULL,
    "userId" TEXT,
    "enteredAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "checkedIn" BOOLEAN NOT NULL DEFAULT false,
    "seed" INTEGER,
    "ready" BOOLEAN NOT NULL DEFAULT false,
    "out" "TournamentExit",
    "trophy" INTEGER,

    CONSTRAINT "TournamentEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TournamentPairing" (
    "id" TEXT NOT NULL,
    "tournamentId" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "board" INTEGER NOT NULL,
    "players" TEXT[],
    "games" JSON NOT NULL,
    "verdict" JSON,
    "done" BOOLEAN NOT NULL,
    "matchId" TEXT,
    "tableId" TEXT,
    "dueAt" TIMESTAMP(3),

    CONSTRAINT "TournamentPairing_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TournamentDeed" (
    "id" SERIAL NOT NULL,
    "tournamentId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "kind" TEXT NOT NULL,
    "byId" TEXT,
    "round" INTEGER,
    "players" TEXT[],
    "winners" TEXT[],

    CONSTRAINT "TournamentDeed_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Tournament_state_idx" ON "Tournament"("state");

-- CreateIndex
CREATE INDEX "Tournament_groupId_endedAt_idx" ON "Tournament"("groupId", "endedAt");

-- CreateIndex
CREATE INDEX "Tournament_organiserId_idx" ON "Tournament"("organiserId");

-- CreateIndex
CREATE INDEX "TournamentEntry_userId_idx" ON "TournamentEntry"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "TournamentEntry_tournamentId_userId_key" ON "TournamentEntry"("tournamentId", "userId");

-- CreateIndex
CREATE UNIQUE INDEX "TournamentPairing_matchId_key" ON "TournamentPairing"("matchId");

-- CreateIndex
CREATE INDEX "TournamentPairing_tournamentId_done_idx" ON "TournamentPairing"("tournamentId", "done");

-- CreateIndex
CREATE UNIQUE INDEX "TournamentPairing_tournamentId_round_board_key" ON "TournamentPairing"("tournamentId", "round", "board");

-- CreateIndex
CREATE INDEX "TournamentDeed_tournamentId_idx" ON "TournamentDeed"("tournamentId");

-- CreateIndex
CREATE INDEX "TournamentDeed_byId_idx" ON "TournamentDeed"("byId");

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_organiserId_fkey" FOREIGN KEY ("organiserId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentEntry" ADD CONSTRAINT "TournamentEntry_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentEntry" ADD CONSTRAINT "TournamentEntry_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentPairing" ADD CONSTRAINT "TournamentPairing_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentDeed" ADD CONSTRAINT "TournamentDeed_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentDeed" ADD CONSTRAINT "TournamentDeed_byId_fkey" FOREIGN KEY ("byId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;
