export { ChatPanel } from "./chat/chat-panel.tsx";
export { type Chat, useChat } from "./chat/use-chat.ts";
export type * from "./contract.ts";
export { AfterMatch } from "./match/after-match.tsx";
export { MatchBar } from "./match/match-bar.tsx";
export { openTable, startMatch } from "./match/start.ts";
export { botLevels, playerName } from "./people/names.ts";
export { TierTag, UserMenu, UserName } from "./people/user-name.tsx";
export { HallOfFame } from "./standings/hall-of-fame.tsx";
