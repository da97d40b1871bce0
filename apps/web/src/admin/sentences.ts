import type { Activity, ActivityKind, GameId, HallSettings, Text } from "@taoyuan/protocol";

type Detail = Partial<
  HallSettings & {
    minutes: number;
    from: string;
    to: string;
    text: string;
    game: GameId;
    name: string;
    invites: boolean;
    rosters: boolean;
    count: number;
  }
>;
type Parts = { by: Text; whom: Text; detail: Detail; gameName(id: GameId): Text };

const GONE: Text = { zh: "已注销的账号", en: "a deleted account" };
const HOST: Text = { zh: "管理员", en: "The host" };
const SOME_GAME: Text = { zh: "游戏", en: "unknown" };

const MINUTES_IN = { day: 24 * 60, hour: 60 };

export function duration(minutes: number): Text {
  const say = (count: number, zh: string, en: string): Text => ({
    zh: `${count} ${zh}`,
    en: count === 1 ? `1 ${en}` : `${count} ${en}s`,
  });
  if (minutes % MINUTES_IN.day === 0) return say(minutes / MINUTES_IN.day, "天", "day");
  if (minutes % MINUTES_IN.hour === 0) return say(minutes / MINUTES_IN.hour, "小时", "hour");
  return say(minutes, "分钟", "minute");
}

function list(items: Text[], between: Text): Text {
  return { zh: items.map(({ zh }) => zh).join(between.zh), en: items.map(({ en }) => en).join(between.en) };
}

function switched(on: boolean, what: Text): Text {
  return on
    ? { zh: `开启了${what.zh}`, en: `switched ${what.en} on` }
    : { zh: `关闭了${what.zh}`, en: `switched ${what.en} off` };
}

const CHANGES: { [Name in keyof HallSettings]: (value: HallSettings[Name], parts: Parts) => Text } = {
  service: (state) =>
    ({
      open: { zh: "恢复了服务", en: "started the service" },
      draining: { zh: "停止了服务，让对局打完", en: "stopped the service, letting games finish" },
      paused: { zh: "停止了服务，并暂停对局", en: "stopped the service and paused all games" },
    })[state],
  registration: (state) =>
    ({
      open: { zh: "开放了注册", en: "opened registration" },
      invitation: { zh: "要求凭邀请码注册", en: "required an invitation code" },
      closed: { zh: "关闭了注册", en: "closed registration" },
    })[state],
  invitationCode: () => ({ zh: "修改了邀请码", en: "changed the invitation code" }),
  guests: (on) => switched(on, { zh: "游客账号", en: "guest accounts" }),
  visitors: (state) =>
    ({
      auto: { zh: "设为开放注册时才允许旁观", en: "let visitors look only while registration is open" },
      on: { zh: "允许不登录旁观", en: "let visitors look" },
      off: { zh: "禁止不登录旁观", en: "shut visitors out" },
    })[state],
  chat: (on) => switched(on, { zh: "聊天", en: "chat" }),
  directMessages: (on) => switched(on, { zh: "私信", en: "direct messages" }),
  gamesOff(ids, { gameName }) {
    if (ids.length === 0) return switched(true, { zh: "所有游戏", en: "every game" });
    const names = list(ids.map(gameName), { zh: "、", en: ", " });
    return { zh: `把关闭的游戏设为${names.zh}`, en: `set the games that are off to ${names.en}` };
  },
  announcement: (text) =>
    text
      ? { zh: `发布了公告“${text}”`, en: `announced “${text}”` }
      : { zh: "撤下了公告", en: "took the announcement down" },
  blockedWords: ({ length }) => ({
    zh: `修改了屏蔽词（共 ${length} 个）`,
    en: `changed the blocked words (now ${length})`,
  }),
};

function change<Name extends keyof HallSettings>(name: Name, parts: Parts): Text[] {
  const value = (parts.detail as Partial<HallSettings>)[name];
  return value === undefined ? [] : [CHANGES[name](value as HallSettings[Name], parts)];
}

const gameOf = ({ detail: { game }, gameName }: Parts): Text => (game ? gameName(game) : SOME_GAME);
const quoted = ({ text }: Detail): Text => (text ? { zh: `：“${text}”`, en: `: “${text}”` } : { zh: "。", en: "." });

// An entry's details are erased with its subject's account, so each sentence also does without them.
const SENTENCES: Record<ActivityKind, (parts: Parts) => Text> = {
  registered: ({ by }) => ({ zh: `${by.zh} 加入了大厅。`, en: `${by.en} joined the hall.` }),
  account_deleted: () => ({ zh: "一个账号被注销了。", en: "An account was deleted." }),
  match_started: (parts) => ({
    zh: `${parts.by.zh} 开了一局${gameOf(parts).zh}。`,
    en: `${parts.by.en} started a game (${gameOf(parts).en}).`,
  }),
  match_ended: (parts) => ({ zh: `一局${gameOf(parts).zh}结束了。`, en: `A game ended (${gameOf(parts).en}).` }),
  reported: ({ by, whom }) => ({
    zh: `${by.zh} 举报了 ${whom.zh} 的一条消息。`,
    en: `${by.en} reported a message by ${whom.en}.`,
  }),
  admin_granted: ({ whom }) => ({ zh: `${whom.zh} 成为了管理员。`, en: `The admin's role went to ${whom.en}.` }),
  admin_revoked: ({ whom }) => ({ zh: `${whom.zh} 不再是管理员。`, en: `The admin's role was taken from ${whom.en}.` }),
  settings_changed(parts) {
    const changes = (Object.keys(CHANGES) as (keyof HallSettings)[]).flatMap((name) => change(name, parts));
    const done = changes.length
      ? list(changes, { zh: "，", en: " and " })
      : { zh: "保存了设置", en: "saved the settings" };
    return { zh: `${parts.by.zh} ${done.zh}。`, en: `${parts.by.en} ${done.en}.` };
  },
  muted({ by, whom, detail: { minutes } }) {
    const time = minutes ? duration(minutes) : { zh: "一段时间", en: "a while" };
    return { zh: `${by.zh} 将 ${whom.zh} 禁言 ${time.zh}。`, en: `${by.en} muted ${whom.en} for ${time.en}.` };
  },
  unmuted: ({ by, whom }) => ({ zh: `${by.zh} 解除了 ${whom.zh} 的禁言。`, en: `${by.en} unmuted ${whom.en}.` }),
  kicked: ({ by, whom }) => ({ zh: `${by.zh} 踢出了 ${whom.zh}。`, en: `${by.en} kicked ${whom.en}.` }),
  banned: ({ by, whom }) => ({ zh: `${by.zh} 封禁了 ${whom.zh}。`, en: `${by.en} banned ${whom.en}.` }),
  unbanned: ({ by, whom }) => ({
    zh: `${by.zh} 解除了 ${whom.zh} 的封禁。`,
    en: `${by.en} lifted the ban on ${whom.en}.`,
  }),
  renamed: ({ by, whom, detail: { from, to } }) =>
    from && to
      ? { zh: `${by.zh} 把 ${from} 改名为 ${to}。`, en: `${by.en} renamed ${from} to ${to}.` }
      : { zh: `${by.zh} 给 ${whom.zh} 改了名。`, en: `${by.en} renamed ${whom.en}.` },
  reset_link: ({ by, whom }) => ({
    zh: `${by.zh} 为 ${whom.zh} 生成了重置密码链接。`,
    en: `${by.en} made a password-reset link for ${whom.en}.`,
  }),
  message_deleted: ({ by, whom, detail }) => ({
    zh: `${by.zh} 删除了 ${whom.zh} 的消息${quoted(detail).zh}`,
    en: `${by.en} deleted a message by ${whom.en}${quoted(detail).en}`,
  }),
  report_closed: ({ by, whom, detail }) => ({
    zh: `${by.zh} 处理了对 ${whom.zh} 的举报${quoted(detail).zh}`,
    en: `${by.en} closed a report about ${whom.en}${quoted(detail).en}`,
  }),
  group_closed: ({ by, detail: { name } }) => ({
    zh: `${by.zh} 解散了群组“${name}”。`,
    en: `${by.en} closed the group “${name}”.`,
  }),
  group_invites: ({ by, detail: { name, invites } }) =>
    invites
      ? {
          zh: `${by.zh} 允许“${name}”的加群码用作邀请码。`,
          en: `${by.en} let the code of “${name}” invite to the hall.`,
        }
      : {
          zh: `${by.zh} 不再允许“${name}”的加群码用作邀请码。`,
          en: `${by.en} stopped the code of “${name}” inviting to the hall.`,
        },
  group_rosters: ({ by, detail: { name, rosters } }) =>
    rosters
      ? { zh: `${by.zh} 允许“${name}”用名单建账号。`, en: `${by.en} let the rosters of “${name}” make accounts.` }
      : {
          zh: `${by.zh} 不再允许“${name}”用名单建账号。`,
          en: `${by.en} stopped the rosters of “${name}” making accounts.`,
        },
  roster_taken: ({ by, detail: { name, count } }) => ({
    zh: `${by.zh} 用名单给“${name}”建了 ${count} 个账号。`,
    en: `${by.en} made accounts for “${name}” from a roster: ${count}.`,
  }),
  pupils_reset: ({ by, detail: { name, count } }) => ({
    zh: `${by.zh} 重置了“${name}”里 ${count} 个学生的密码。`,
    en: `${by.en} reset pupils' passwords in “${name}”: ${count}.`,
  }),
  season_saved: ({ by, detail: { name } }) => ({
    zh: `${by.zh} 设置了赛季“${name}”。`,
    en: `${by.en} set the season “${name}”.`,
  }),
  season_deleted: ({ by, detail: { name } }) => ({
    zh: `${by.zh} 删除了赛季“${name}”。`,
    en: `${by.en} deleted the season “${name}”.`,
  }),
};

const BY_PLAYERS: ActivityKind[] = ["registered", "match_started", "reported"];

/** An entry of the log as one sentence. */
export function sentence({ kind, actor, subject, detail }: Activity, gameName: Parts["gameName"]): Text {
  const nameless = BY_PLAYERS.includes(kind) ? { zh: "有人", en: "Someone" } : HOST;
  return SENTENCES[kind]({
    by: actor ? { zh: actor.name, en: actor.name } : nameless,
    whom: subject ? { zh: subject.name, en: subject.name } : GONE,
    detail: detail as Detail,
    gameName,
  });
}
