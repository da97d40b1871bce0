-- AlterTable
ALTER TABLE "ChatMessage" ADD COLUMN     "groupId" TEXT;

-- CreateTable
CREATE TABLE "Season" (
    "id" TEXT NOT NULL,
    "groupId" TEXT,
    "name" TEXT NOT NULL,
    "firstDay" TEXT NOT NULL,
    "lastDay" TEXT NOT NULL,
    "startsAt" TIMESTAMP(3) NOT NULL,
    "endsAt" TIMESTAMP(3) NOT NULL,
    "rated" BOOLEAN NOT NULL,
    "counting" BOOLEAN NOT NULL,

    CONSTRAINT "Season_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SeasonGame" (
    "seasonId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,

    CONSTRAINT "SeasonGame_pkey" PRIMARY KEY ("seasonId","matchId")
);

-- CreateTable
CREATE TABLE "SeasonScore" (
    "id" SERIAL NOT NULL,
    "seasonId" TEXT NOT NULL,
    "game" "GameId" NOT NULL,
    "userId" TEXT,
    "points" DOUBLE PRECISION NOT NULL,
    "played" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "draws" INTEGER NOT NULL,

    CONSTRAINT "SeasonScore_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Season_groupId_endsAt_idx" ON "Season"("groupId", "endsAt");

-- CreateIndex
CREATE INDEX "SeasonScore_seasonId_game_points_played_id_idx" ON "SeasonScore"("seasonId", "game", "points" DESC, "played", "id");

-- CreateIndex
CREATE UNIQUE INDEX "SeasonScore_userId_seasonId_game_key" ON "SeasonScore"("userId", "seasonId", "game");

-- CreateIndex
CREATE INDEX "ChatMessage_groupId_idx" ON "ChatMessage"("groupId");

-- AddForeignKey
ALTER TABLE "ChatMessage" ADD CONSTRAINT "ChatMessage_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Season" ADD CONSTRAINT "Season_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SeasonGame" ADD CONSTRAINT "SeasonGame_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SeasonScore" ADD CONSTRAINT "SeasonScore_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SeasonScore" ADD CONSTRAINT "SeasonScore_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;
