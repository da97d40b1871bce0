-- AlterTable
ALTER TABLE "QueueEntry" ADD COLUMN     "fillSince" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "RatingChange" ADD COLUMN     "ladder" TEXT;

-- CreateTable
CREATE TABLE "LadderRating" (
    "ladder" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "wins" INTEGER NOT NULL,
    "losses" INTEGER NOT NULL,
    "draws" INTEGER NOT NULL,
    "provisional" BOOLEAN NOT NULL,

    CONSTRAINT "LadderRating_pkey" PRIMARY KEY ("userId","ladder")
);

-- CreateIndex
CREATE INDEX "LadderRating_ladder_provisional_rating_userId_idx" ON "LadderRating"("ladder", "provisional", "rating" DESC, "userId");

-- AddForeignKey
ALTER TABLE "LadderRating" ADD CONSTRAINT "LadderRating_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
