-- CreateEnum
CREATE TYPE "BotSpeed" AS ENUM ('slow', 'normal', 'fast');

-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "shareKey" TEXT;

-- AlterTable
ALTER TABLE "Table" ADD COLUMN     "name" TEXT;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "botSpeed" "BotSpeed" NOT NULL DEFAULT 'normal',
ADD COLUMN     "challenges" "Writers" NOT NULL DEFAULT 'anyone';

-- CreateTable
CREATE TABLE "Solved" (
    "userId" TEXT NOT NULL,
    "id" TEXT NOT NULL,

    CONSTRAINT "Solved_pkey" PRIMARY KEY ("userId","id")
);

-- CreateTable
CREATE TABLE "HeroTally" (
    "hero" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "withPeople" BOOLEAN NOT NULL,
    "games" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "draws" INTEGER NOT NULL,

    CONSTRAINT "HeroTally_pkey" PRIMARY KEY ("hero","mode","withPeople")
);

-- CreateTable
CREATE TABLE "Preset" (
    "userId" TEXT NOT NULL,
    "game" "GameId" NOT NULL,
    "name" TEXT NOT NULL,
    "options" JSON NOT NULL,

    CONSTRAINT "Preset_pkey" PRIMARY KEY ("userId","game","name")
);

-- AddForeignKey
ALTER TABLE "Solved" ADD CONSTRAINT "Solved_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Preset" ADD CONSTRAINT "Preset_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Whoever takes messages only from friends wants no challenge from strangers either.
UPDATE "User" SET challenges = "directMessages";

-- The games that count are those with a line in the ledger.
INSERT INTO "HeroTally" (hero, mode, "withPeople", games, wins, draws)
SELECT hero, coalesce(m.options->>'mode', 'single'), people.count > 1, count(*),
  count(*) FILTER (WHERE p.outcome = 'win'), count(*) FILTER (WHERE p.outcome = 'draw')
FROM "Match" m
  JOIN (SELECT "matchId", count(*) FROM "MatchPlayer" WHERE bot IS NULL GROUP BY "matchId") people ON people."matchId" = m.id
  JOIN "MatchPlayer" p ON p."matchId" = m.id
  JOIN "LedgerEntry" l ON l."userId" = p."userId" AND l.kind = 'match' AND l.subject = m.id,
  unnest(p.heroes) AS hero
WHERE m.game = 'duel'
GROUP BY 1, 2, 3;
