import type { Text } from "@taoyuan/protocol";
import type { Strings } from "../ui/index.ts";
import { labels } from "./deeds.ts";

export const strings = {
  ...labels,
  subtitle: { zh: "每项操作都立即生效", en: "Actions take effect at once" },
  tabs: {
    overview: { zh: "概况", en: "Overview" },
    reports: { zh: "举报", en: "Reports" },
    accounts: { zh: "账号", en: "Accounts" },
    groups: { zh: "群组", en: "Groups" },
    messages: { zh: "消息", en: "Messages" },
    switches: { zh: "开关", en: "Switches" },
    activity: { zh: "日志", en: "Log" },
  },
  saved: { zh: "已保存", en: "Saved" },
  tooLong: (limit: number) => ({ zh: `最多 ${limit} 个字`, en: `At most ${limit} characters` }),

  claim: {
    title: { zh: "成为管理员", en: "Become this hall's admin" },
    needsAccount: {
      zh: "这个链接只能用一次。先注册或登录一个有密码的账号，它就会成为管理员。",
      en: "This link works once. Register or log in with a password, and that account becomes the admin.",
    },
    as: (name: string) => ({
      zh: `这个链接只能用一次，它会让 ${name} 成为管理员。`,
      en: `This link works once, and makes ${name} the admin.`,
    }),
    action: { zh: "成为管理员", en: "Become admin" },
    done: { zh: "你现在是管理员了", en: "You are now the admin" },
    refusedTitle: { zh: "闲人免进", en: "Admins only" },
    refused: {
      zh: "如果这是你的大厅：打开启动时打印的链接，或在服务器上运行 taoyuan admin grant 加上你的名字。",
      en: "If this hall is yours, open the link that it printed at start-up, or run taoyuan admin grant with your name on its machine.",
    },
    logIn: { zh: "登录", en: "Log in" },
  },

  service: {
    title: { zh: "服务", en: "Service" },
    states: {
      open: { zh: "正常开放", en: "Open" },
      draining: { zh: "已停止开新局", en: "Stopped: games are finishing" },
      paused: { zh: "已暂停", en: "Stopped: games are paused" },
    },
    running: (count: number) => ({
      zh: `${count} 局对局未结束`,
      en: count === 1 ? "1 game is unfinished" : `${count} games are unfinished`,
    }),
    stop: { zh: "停止服务", en: "Stop the service" },
    start: { zh: "恢复服务", en: "Start the service" },
    askStop: { zh: "停止服务？", en: "Stop the service?" },
    stopMeans: {
      zh: "停止后不能开新局，所有玩家都会收到通知。",
      en: "No new game will start, and every player is told.",
    },
    runningGames: { zh: "进行中的对局", en: "Running games" },
    ways: {
      draining: { zh: "让它们打完", en: "Let them finish" },
      paused: { zh: "立即暂停", en: "Pause them" },
    },
    waysMean: {
      draining: { zh: "对局照常进行，直到结束。", en: "They carry on to their end." },
      paused: {
        zh: "对局和计时都会停住，恢复服务后接着打。",
        en: "Play and clocks stand still until you start again.",
      },
    },
    pauseNow: { zh: "暂停对局", en: "Pause games" },
    letFinish: { zh: "让对局打完", en: "Let games finish" },
    askPause: { zh: "暂停所有对局？", en: "Pause every game?" },
  },

  announcement: {
    title: { zh: "公告", en: "Announcement" },
    placeholder: { zh: "显示在每个人的页面顶部", en: "Shown at the top of everyone's page" },
    publish: { zh: "发布", en: "Announce" },
    remove: { zh: "撤下", en: "Take down" },
  },

  overview: {
    online: { zh: "在线玩家", en: "Players online" },
    tables: { zh: "牌桌", en: "Tables" },
    matches: { zh: "对局", en: "Games" },
    sockets: { zh: "连接数", en: "Connections" },
    busy: { zh: "负载", en: "Load" },
    memory: { zh: "内存", en: "Memory" },
    about: (version: string, since: Text) => ({
      zh: `版本 ${version}，启动于 ${since.zh}。连接数、负载和内存只计当前进程。`,
      en: `Version ${version}, running since ${since.en}. Connections, load and memory are those of the process that answered.`,
    }),
    nobody: { zh: "没有人在线", en: "Nobody is online" },
    noTables: { zh: "没有人坐在牌桌旁", en: "Nobody is at a table" },
    noMatches: { zh: "没有进行中的对局", en: "No game is running" },
    andMore: (count: number) => ({ zh: `另有 ${count} 个未列出`, en: `and ${count} more` }),
    table: (number: number) => ({ zh: `${number} 号桌`, en: `Table ${number}` }),
    clearName: { zh: "清除桌名", en: "Clear name" },
    private: { zh: "私密", en: "Private" },
    playing: { zh: "对局中", en: "Playing" },
    since: (time: Text) => ({ zh: `${time.zh} 开始`, en: `since ${time.en}` }),
  },

  members: {
    search: { zh: "按名字搜索", en: "Search by name" },
    none: { zh: "没有这样的账号", en: "No account matches" },
    joined: (time: Text) => ({ zh: `${time.zh} 加入`, en: `Joined ${time.en}` }),
    online: { zh: "在线", en: "Online" },
    admin: { zh: "管理员", en: "Admin" },
    guest: { zh: "游客", en: "Guest" },
    banned: { zh: "已封禁", en: "Banned" },
    mutedUntil: (time: Text) => ({ zh: `禁言至 ${time.zh}`, en: `Muted until ${time.en}` }),
    manageOne: (name: string) => ({ zh: `管理此人：${name}`, en: `Moderate ${name}` }),
    muteFor: { zh: "禁言时长", en: "Mute for" },
    mute: { zh: "禁言", en: "Mute" },
    unmute: { zh: "解除禁言", en: "Unmute" },
    name: { zh: "名字", en: "Name" },
    rename: { zh: "改名", en: "Rename" },
    askRename: { zh: "确定改名？", en: "Rename this account?" },
    renameMeans: (from: string, to: string) => ({
      zh: `${from} 以后要用“${to}”登录。`,
      en: `${from} will have to log in as “${to}”.`,
    }),
    kick: { zh: "踢出", en: "Kick" },
    askKick: { zh: "踢出这个人？", en: "Kick this person?" },
    kickMeans: (name: string) => ({
      zh: `${name} 会断开连接并离开座位，牌桌上的对局按认输处理。之后还能再进来。`,
      en: `${name} is disconnected and unseated, which resigns a game at their table. They can come back.`,
    }),
    kicked: (name: string) => ({ zh: `已踢出 ${name}`, en: `${name} was kicked` }),
    ban: { zh: "封禁", en: "Ban" },
    unban: { zh: "解除封禁", en: "Lift the ban" },
    askBan: { zh: "封禁这个人？", en: "Ban this person?" },
    banMeans: (name: string) => ({
      zh: `${name} 会立即退出并离开座位，解除封禁前不能再登录。`,
      en: `${name} is logged out and unseated at once, and can't log in until you lift the ban.`,
    }),
    reset: { zh: "生成重置密码链接", en: "Make a password-reset link" },
    resetLink: { zh: "重置密码链接", en: "Password-reset link" },
    resetMeans: {
      zh: "一天内有效，只能用一次。拿到链接就能接管这个账号，请只发给本人。",
      en: "It works once, within a day. Whoever opens it gets the account, so send it only to its owner.",
    },
    copy: { zh: "复制链接", en: "Copy link" },
  },

  groups: {
    privacy: {
      zh: "群组里的聊天、牌桌和对局只有成员看得到。没有开放注册时，可以允许某个群组用名单建账号；凭邀请码注册时，还可以让它的加群码当邀请码用。",
      en: "Only its members see a group's chat, tables and games. While registration isn't open, you can let a group's rosters make accounts, or its code serve as the invitation.",
    },
    search: { zh: "搜索群组", en: "Search groups" },
    none: { zh: "没有群组", en: "No group found" },
    kinds: { club: { zh: "社团", en: "Club" }, class: { zh: "班级", en: "Class" } },
    size: (count: number) => ({ zh: `${count} 人`, en: count === 1 ? "1 member" : `${count} members` }),
    invites: { zh: "加群码可注册", en: "Its code invites" },
    rosters: { zh: "可用名单建账号", en: "Its rosters make accounts" },
    close: { zh: "解散", en: "Close it" },
    askClose: (name: string) => ({ zh: `解散“${name}”？`, en: `Close “${name}”?` }),
    closeMeans: {
      zh: "它的聊天、赛季和活动都会删除，不能恢复。成员的账号不受影响。",
      en: "Its chat, seasons and events are deleted for good. Its members keep their accounts.",
    },
  },

  messages: {
    none: { zh: "还没有人说话", en: "Nobody has spoken yet" },
    privacy: {
      zh: "这里是大厅和牌桌的消息。私信和群组里的消息只有被举报了才看得到。",
      en: "Lobby and table messages. You see a direct message, or a group's, only if a reader reports it.",
    },
    lobby: { zh: "大厅", en: "Lobby" },
    table: { zh: "牌桌", en: "Table" },
    group: { zh: "群组", en: "Group" },
    direct: { zh: "私信", en: "Direct message" },
    remove: { zh: "删除", en: "Delete" },
    deleted: { zh: "已删除", en: "Deleted" },
    writerGone: { zh: "账号已注销", en: "Account deleted" },
    noReports: { zh: "没有待处理的举报", en: "No report is waiting" },
    reportedBy: (name: string, time: Text) => ({
      zh: `${name} 于 ${time.zh} 举报`,
      en: `Reported by ${name}, ${time.en}`,
    }),
    because: (reason: string) => ({ zh: `：${reason}`, en: `: ${reason}` }),
    close: { zh: "处理完毕", en: "Done" },
  },

  switches: {
    talk: { zh: "聊天", en: "Talk" },
    chat: { zh: "允许聊天", en: "Chat" },
    chatMeans: {
      zh: "关闭后，大厅、牌桌、群组和私信都不能发言",
      en: "Off silences the lobby, tables, groups and direct messages",
    },
    directMessages: { zh: "允许私信", en: "Direct messages" },
    games: { zh: "游戏", en: "Games" },
    gamesMean: { zh: "关闭一个游戏不影响进行中的对局。", en: "Switching a game off lets its running matches finish." },
    door: { zh: "门禁", en: "Who gets in" },
    registration: { zh: "注册", en: "Registration" },
    registrations: {
      open: { zh: "开放", en: "Open" },
      invitation: { zh: "凭邀请码", en: "By code" },
      closed: { zh: "关闭", en: "Closed" },
    },
    code: { zh: "邀请码", en: "Invitation code" },
    codeMeans: { zh: "新玩家要输入它才能建号", en: "Newcomers must type it to make an account" },
    codeNeeded: { zh: "保存邀请码后生效", en: "Takes effect once you save a code" },
    requireCode: { zh: "保存邀请码", en: "Save code" },
    guests: { zh: "允许游客", en: "Guests" },
    guestsMean: { zh: "只填名字、不设密码就能建号", en: "A name alone makes an account, with no password" },
    visitors: { zh: "不登录能否旁观", en: "Looking without a login" },
    visitorChoices: {
      auto: { zh: "随注册开放", en: "If registration is open" },
      on: { zh: "允许", en: "Always" },
      off: { zh: "不允许", en: "Never" },
    },
    visitorsSee: {
      zh: "现在任何人都能看到大厅聊天、名字、资料和回放",
      en: "Anyone can now read the lobby's chat, names, profiles and replays",
    },
    visitorsSeeNothing: {
      zh: "现在不登录只能看到登录页和公告",
      en: "Without a login, one now sees only the door and the announcement",
    },
    words: { zh: "屏蔽词", en: "Blocked words" },
    wordsMean: {
      zh: "每行一个，或用逗号隔开。含有屏蔽词的消息和新名字会被拒绝，不分大小写和全半角。",
      en: "One a line, or with commas between. A message or a new name that holds one is refused, whatever its case.",
    },
    saveWords: { zh: "保存屏蔽词", en: "Save words" },
    tooManyWords: (limit: number) => ({ zh: `最多 ${limit} 个屏蔽词`, en: `At most ${limit} words` }),
    wordTooLong: (word: string, limit: number) => ({
      zh: `“${word}…”超过了 ${limit} 个字`,
      en: `“${word}…” has over ${limit} characters`,
    }),
  },

  activity: {
    filter: { zh: "显示", en: "Show" },
    everything: { zh: "全部", en: "Everything" },
    admins: { zh: "仅管理操作", en: "Admins' actions" },
    none: { zh: "还没有记录", en: "Nothing has happened yet" },
  },
} satisfies Strings;
