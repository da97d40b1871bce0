-- CreateEnum
CREATE TYPE "TryState" AS ENUM ('running', 'paused', 'done', 'dropped');

-- AlterTable
ALTER TABLE "Group" ADD COLUMN     "rosters" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "sheltered" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "Pupil" (
    "userId" TEXT NOT NULL,
    "groupId" TEXT,
    "makerId" TEXT,
    "listedAs" TEXT NOT NULL,
    "number" TEXT,
    "resetAt" TIMESTAMP(3),

    CONSTRAINT "Pupil_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Assignment" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "setterId" TEXT,
    "title" TEXT NOT NULL,
    "options" JSON NOT NULL,
    "bankName" JSON NOT NULL,
    "questions" INTEGER,
    "due" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Assignment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AssignmentTry" (
    "id" TEXT NOT NULL,
    "assignmentId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "state" "TryState" NOT NULL,
    "right" INTEGER NOT NULL DEFAULT 0,
    "asked" INTEGER NOT NULL DEFAULT 0,
    "rest" JSON,
    "startedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "AssignmentTry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AssignmentMiss" (
    "assignmentId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "front" TEXT NOT NULL,
    "back" TEXT NOT NULL,

    CONSTRAINT "AssignmentMiss_pkey" PRIMARY KEY ("assignmentId","userId","key")
);

-- CreateTable
CREATE TABLE "ClassRound" (
    "matchId" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "bankName" JSON NOT NULL,
    "asked" INTEGER NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ClassRound_pkey" PRIMARY KEY ("matchId")
);

-- CreateTable
CREATE TABLE "ClassRoundMark" (
    "matchId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "right" INTEGER NOT NULL,

    CONSTRAINT "ClassRoundMark_pkey" PRIMARY KEY ("matchId","userId")
);

-- CreateIndex
CREATE INDEX "Pupil_groupId_idx" ON "Pupil"("groupId");

-- CreateIndex
CREATE INDEX "Pupil_makerId_idx" ON "Pupil"("makerId");

-- CreateIndex
CREATE INDEX "Assignment_groupId_due_idx" ON "Assignment"("groupId", "due");

-- CreateIndex
CREATE INDEX "Assignment_setterId_idx" ON "Assignment"("setterId");

-- CreateIndex
CREATE UNIQUE INDEX "AssignmentTry_matchId_key" ON "AssignmentTry"("matchId");

-- CreateIndex
CREATE INDEX "AssignmentTry_assignmentId_userId_idx" ON "AssignmentTry"("assignmentId", "userId");

-- CreateIndex
CREATE INDEX "AssignmentTry_userId_idx" ON "AssignmentTry"("userId");

-- CreateIndex
CREATE INDEX "AssignmentMiss_userId_idx" ON "AssignmentMiss"("userId");

-- CreateIndex
CREATE INDEX "ClassRound_groupId_endedAt_idx" ON "ClassRound"("groupId", "endedAt");

-- CreateIndex
CREATE INDEX "ClassRoundMark_userId_idx" ON "ClassRoundMark"("userId");

-- AddForeignKey
ALTER TABLE "Pupil" ADD CONSTRAINT "Pupil_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pupil" ADD CONSTRAINT "Pupil_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pupil" ADD CONSTRAINT "Pupil_makerId_fkey" FOREIGN KEY ("makerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Assignment" ADD CONSTRAINT "Assignment_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Assignment" ADD CONSTRAINT "Assignment_setterId_fkey" FOREIGN KEY ("setterId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AssignmentTry" ADD CONSTRAINT "AssignmentTry_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AssignmentTry" ADD CONSTRAINT "AssignmentTry_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AssignmentMiss" ADD CONSTRAINT "AssignmentMiss_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AssignmentMiss" ADD CONSTRAINT "AssignmentMiss_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassRound" ADD CONSTRAINT "ClassRound_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassRoundMark" ADD CONSTRAINT "ClassRoundMark_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "ClassRound"("matchId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassRoundMark" ADD CONSTRAINT "ClassRoundMark_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
