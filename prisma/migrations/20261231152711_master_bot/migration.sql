-- AlterEnum
ALTER TYPE "BotLevel" ADD VALUE 'master';
