-- CreateTable
CREATE TABLE "JournalToPack" (
    "matchId" TEXT NOT NULL,

    CONSTRAINT "JournalToPack_pkey" PRIMARY KEY ("matchId")
);

-- CreateTable
CREATE TABLE "PackedJournal" (
    "matchId" TEXT NOT NULL,
    "rows" BYTEA NOT NULL,

    CONSTRAINT "PackedJournal_pkey" PRIMARY KEY ("matchId")
);

-- AddForeignKey
ALTER TABLE "JournalToPack" ADD CONSTRAINT "JournalToPack_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PackedJournal" ADD CONSTRAINT "PackedJournal_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The duels that have ended so far are packed in the background, after the start.
INSERT INTO "JournalToPack" ("matchId") SELECT id FROM "Match" WHERE game = 'duel' AND "endedAt" IS NOT NULL;
