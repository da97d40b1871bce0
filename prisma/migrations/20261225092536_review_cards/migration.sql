-- AlterTable
ALTER TABLE "ReviewCard" DROP CONSTRAINT "ReviewCard_pkey",
ADD COLUMN     "bank" TEXT NOT NULL,
ADD COLUMN     "form" TEXT NOT NULL,
ADD COLUMN     "id" TEXT NOT NULL,
ADD COLUMN     "memory" JSON NOT NULL,
ADD COLUMN     "misses" INTEGER NOT NULL,
ADD COLUMN     "note" JSON NOT NULL,
ADD CONSTRAINT "ReviewCard_pkey" PRIMARY KEY ("userId", "id");
