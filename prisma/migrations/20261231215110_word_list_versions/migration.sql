-- AlterTable
ALTER TABLE "ReviewCard" ADD COLUMN     "listVersion" INTEGER;

-- AlterTable
ALTER TABLE "WordList" ADD COLUMN     "lastVersion" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "respelt" JSON NOT NULL DEFAULT '[]',
ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "writtenAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "WordListPart" DROP CONSTRAINT "WordListPart_pkey",
ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 1,
ADD CONSTRAINT "WordListPart_pkey" PRIMARY KEY ("listId", "version", "place");

-- CreateIndex
CREATE INDEX "ReviewCard_bank_key_idx" ON "ReviewCard"("bank", "key");
