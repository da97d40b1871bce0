// The larger pieces that other folders share. Every page loads what `index.ts` exports, and only those that show them load these.
export { InvitationPanel, QrCode } from "./room/invitation.tsx";
export { DuelFilters, DuelStandings } from "./standings/duel-standings.tsx";
export { HallOfFame } from "./standings/hall-of-fame.tsx";
export { type Column, Ranking } from "./standings/ranking.tsx";
export { SaveStandings } from "./standings/save-standings.tsx";
