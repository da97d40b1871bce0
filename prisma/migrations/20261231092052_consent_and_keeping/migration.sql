-- DropForeignKey
ALTER TABLE "ChatMessage" DROP CONSTRAINT "ChatMessage_toId_fkey";

-- DropForeignKey
ALTER TABLE "Report" DROP CONSTRAINT "Report_byId_fkey";

-- DropForeignKey
ALTER TABLE "Report" DROP CONSTRAINT "Report_messageId_fkey";

-- DropIndex
DROP INDEX "Rating_rating_userId_idx";

-- DropIndex
DROP INDEX "WeeklyRating_week_gain_userId_idx";

-- AlterTable
ALTER TABLE "ChatMessage" ADD COLUMN     "key" TEXT;

-- AlterTable
ALTER TABLE "QueueEntry" ADD COLUMN     "awaySince" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Rating" ADD COLUMN     "provisional" BOOLEAN NOT NULL DEFAULT true;

-- AlterTable
ALTER TABLE "Report" ADD COLUMN     "evidence" JSONB,
ALTER COLUMN "messageId" DROP NOT NULL,
ALTER COLUMN "byId" DROP NOT NULL;

-- AlterTable
ALTER TABLE "Table" ADD COLUMN     "challengedId" TEXT,
ADD COLUMN     "challengerId" TEXT,
ADD COLUMN     "playedEnoughUntil" TIMESTAMP(3),
ADD COLUMN     "removed" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "termsVersion" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "TableSeat" ADD COLUMN     "agreed" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "leaving" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "WeeklyRating" ADD COLUMN     "provisional" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "EndedLogin" (
    "userId" TEXT NOT NULL,
    "login" TEXT NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "EndedLogin_pkey" PRIMARY KEY ("userId","login")
);

-- CreateIndex
CREATE UNIQUE INDEX "ChatMessage_fromId_key_key" ON "ChatMessage"("fromId", "key");

-- CreateIndex
CREATE INDEX "Rating_provisional_rating_userId_idx" ON "Rating"("provisional", "rating" DESC, "userId");

-- CreateIndex
CREATE INDEX "Table_challengedId_idx" ON "Table"("challengedId");

-- CreateIndex
CREATE INDEX "WeeklyRating_week_provisional_gain_userId_idx" ON "WeeklyRating"("week", "provisional", "gain" DESC, "userId");

-- AddForeignKey
ALTER TABLE "EndedLogin" ADD CONSTRAINT "EndedLogin_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_messageId_fkey" FOREIGN KEY ("messageId") REFERENCES "ChatMessage"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_byId_fkey" FOREIGN KEY ("byId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Table" ADD CONSTRAINT "Table_challengedId_fkey" FOREIGN KEY ("challengedId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- Open reports get their copy of the message.
UPDATE "Report" SET "evidence" = jsonb_build_object(
    'id', m."id",
    'channel', coalesce('user:' || m."toId", m."channel"),
    'from', jsonb_build_object('id', u."id", 'name', u."name"),
    'text', m."text",
    'at', (extract(epoch FROM m."at") * 1000)::bigint)
FROM "ChatMessage" m JOIN "User" u ON u."id" = m."fromId"
WHERE m."id" = "Report"."messageId" AND "Report"."open";

UPDATE "Rating" SET "provisional" = false WHERE "deviation" <= 110;
UPDATE "WeeklyRating" SET "provisional" = false WHERE "userId" IN (SELECT "userId" FROM "Rating" WHERE NOT "provisional");
