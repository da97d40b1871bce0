import type { Account, BotLevel, ChatMessage, GameId, Table, Text, UserRef } from "@taoyuan/protocol";
import type { ModeInfo } from "@taoyuan/protocol/duel";
import type { ComponentType, ReactNode } from "react";
import type { Store } from "../ui/index.ts";

export type GameOptions = Record<string, unknown>;

export interface OptionsFormProps<Options = GameOptions> {
  /** The defaults for a new table; for an existing one, its options as the server shows them. */
  options: Options;
  onChange(options: Options): void;
}

export interface BotDialogProps {
  /** It opens because the hall has just refused the last choice. */
  refused?: boolean;
  onClose(): void;
}

/** A match screen fills the window: it starts with a `MatchBar` and ends with `AfterMatch`. */
export interface MatchScreenProps {
  match: string;
  table: Table | null;
  /** The table's chat panel, which fills the box that it is put in. Null without a table. */
  chat: ReactNode;
  /** The table's messages, oldest first, for unread counts and speech bubbles. */
  messages: ChatMessage[];
}

/** Third-party content. The About page lists the `credits` of each `src/<folder>/credits.ts`. */
export interface Credit {
  name: string;
  use: Text;
  author: string;
  licence: string;
  url: string;
}

/** The default export of `src/<game>/game.ts`. It is in the lobby's first load, so its components are `lazy`. */
export interface GameModule<Options = GameOptions> {
  id: GameId;
  name: Text;
  blurb: Text;
  /** From `virtual:icon/…`. */
  icon: string;
  defaultOptions: Options;
  /** One line about a table's options. `modes` are the duel's, and none until they have loaded. */
  summary(options: Options, modes: ModeInfo[]): Text;
  /** The levels of bot that can take a seat at a table. None, if absent. */
  bots?: BotLevel[];
  /** Whether the options hold a choice that a rated table would ignore, so that making it asks for a casual one. */
  asksForCasual?(options: Options): boolean;
  /** Shown under the hall's bar at /<id> and everything below it. */
  Home: ComponentType;
  OptionsForm: ComponentType<OptionsFormProps<Options>>;
  /** Sets up and starts a game against bots. The lobby opens the duel's. */
  BotDialog?: ComponentType<BotDialogProps>;
  Match: ComponentType<MatchScreenProps>;
}

export type Audience = "visitor" | "player" | "admin";

export interface FeatureRoute {
  /** A wouter pattern, such as /users/:id. The screen reads it with `useParams`. */
  path: string;
  Screen: ComponentType;
  /** Others are asked to log in, or turned away. Visitor, if absent. */
  access?: Audience;
  /** Shows nothing of the hall's, and so also opens where visitors may not look. */
  outside?: boolean;
  /** Fills the window, without the hall's bar. */
  bare?: boolean;
}

export interface FeatureLink {
  /** The main navigation, or the account menu. */
  place: "nav" | "account";
  label: Text;
  icon: string;
  href: string | ((account: Account) => string);
  /** Who sees the link. Visitor, if absent. */
  access?: Audience;
  /** Lower comes first; the lobby is 0 and the standings 20. */
  order: number;
  badge?: Store<number>;
}

/** An entry in the menu of a user or of a chat message. A failure becomes a toast. */
export interface MenuAction<Subject> {
  label: Text;
  /** Always, if absent. Only logged-in players get actions. */
  shown?(subject: Subject, viewer: Account): boolean;
  run(subject: Subject): unknown;
}

/** The default export of `src/<feature>/feature.ts`. It is in the lobby's first load, so its components are `lazy`. */
export interface Feature {
  routes?: FeatureRoute[];
  links?: FeatureLink[];
  /** Mounted on every screen while someone is logged in, and afresh for each account. */
  Background?: ComponentType;
  /** At the top of the lobby, and loaded only for those to whom it is `shown`. */
  front?: { shown: Store<boolean>; Panel: ComponentType };
  /** By the `kind` of a match's origin: where such a match leads back to. */
  origins?: Record<string, { back: Text; href(id: string): string }>;
  /** Offered on other people, never on the viewer. */
  userActions?: MenuAction<UserRef>[];
  messageActions?: MenuAction<ChatMessage>[];
}
