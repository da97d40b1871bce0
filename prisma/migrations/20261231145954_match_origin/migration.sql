-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "originId" TEXT,
ADD COLUMN     "originKind" TEXT;

-- CreateIndex
CREATE INDEX "Match_originId_idx" ON "Match"("originId");
