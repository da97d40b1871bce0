-- AlterTable
ALTER TABLE "ReviewCard" ADD COLUMN     "matchId" TEXT;

-- AlterTable
ALTER TABLE "WordList" ADD COLUMN     "ready" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "Bookmark" (
    "matchId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,

    CONSTRAINT "Bookmark_pkey" PRIMARY KEY ("matchId")
);

-- CreateTable
CREATE TABLE "WordListPart" (
    "listId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "entries" JSON NOT NULL,

    CONSTRAINT "WordListPart_pkey" PRIMARY KEY ("listId","place")
);

-- AddForeignKey
ALTER TABLE "WordListPart" ADD CONSTRAINT "WordListPart_listId_fkey" FOREIGN KEY ("listId") REFERENCES "WordList"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Each list's entries move into parts of 250.
INSERT INTO "WordListPart" ("listId", "place", "entries")
SELECT list."id", part."place", part."entries" FROM "WordList" list, LATERAL (
    SELECT (number - 1) / 250 AS "place", ('[' || string_agg(entry::text, ',' ORDER BY number) || ']')::json AS "entries"
    FROM json_array_elements(list."entries") WITH ORDINALITY AS item(entry, number) GROUP BY 1
) part;

-- A dropped column would keep its room on disk.
UPDATE "WordList" SET "entries" = '[]';
ALTER TABLE "WordList" DROP COLUMN "entries";
