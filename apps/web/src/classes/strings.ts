import { classLimits, type Text } from "@taoyuan/protocol";
import type { Strings } from "../ui/index.ts";

const { accounts: MOST } = classLimits.roster;

export const strings = {
  back: { zh: "回到群组", en: "Back to the group" },
  save: { zh: "保存", en: "Save" },
  download: { zh: "下载 CSV", en: "Download CSV" },
  all: { zh: "全选", en: "Everyone" },
  name: { zh: "姓名", en: "Name" },
  number: { zh: "学号", en: "No." },
  noPupils: {
    zh: "还没有学生。到“成员”里导入名单，或发出加群链接",
    en: "No pupils yet. Bring a roster or hand out the link, under Members",
  },

  homework: {
    title: { zh: "作业", en: "Homework" },
    none: { zh: "还没有作业", en: "No homework yet" },
    set: { zh: "布置作业", en: "Set homework" },
    host: { zh: "全班竞答", en: "Host a live round" },
    openTable: { zh: "开桌", en: "Open the table" },
    due: (time: Text) => ({ zh: `${time.zh} 截止`, en: `due ${time.en}` }),
    questions: (count: number) => ({ zh: `${count} 题`, en: count === 1 ? "1 question" : `${count} questions` }),
    doneBy: (done: number, size: number) => ({ zh: `${done} / ${size} 人完成`, en: `${done} of ${size} done` }),
    start: { zh: "开始做", en: "Start" },
    resume: { zh: "接着做", en: "Carry on" },
    again: { zh: "再做一遍", en: "Try again" },
    tryIt: { zh: "试做", en: "Try it yourself" },
    tries: (count: number) => ({ zh: `做了 ${count} 次`, en: count === 1 ? "1 try" : `${count} tries` }),
    best: { zh: "最好成绩", en: "Best" },
    willBeLate: {
      zh: "已过截止时间。现在还可以做，会记为迟交。",
      en: "It is past its due time. You can still do it, and it is marked late.",
    },
    goneTitle: { zh: "找不到这份作业", en: "There is no such homework" },
    gone: { zh: "它可能已被删除，或者你不在这个班里。", en: "It may have been deleted, or you aren't in its class." },
    link: { zh: "复制作业链接", en: "Copy its link" },
    edit: { zh: "修改", en: "Edit" },
    remove: { zh: "删除", en: "Delete" },
    askRemove: (title: string) => ({ zh: `删除“${title}”？`, en: `Delete “${title}”?` }),
    removeMeans: { zh: "全班这份作业的成绩也会删除，不能恢复。", en: "The class's results go with it, for good." },
  },

  states: {
    done: { zh: "已完成", en: "Done" },
    late: { zh: "迟交", en: "Late" },
    halfway: { zh: "未做完", en: "Unfinished" },
    notBegun: { zh: "未开始", en: "Not begun" },
    overdue: { zh: "已过期", en: "Overdue" },
  },

  form: {
    title: { zh: "标题", en: "Title" },
    due: { zh: "截止时间", en: "Due" },
    needsDue: { zh: "请选择截止时间", en: "Choose when it is due" },
    challenge: { zh: "做法", en: "Challenge" },
    challenges: {
      practice: {
        zh: "不计时，每条问一遍，最多 50 题。可以中途停下，以后接着做。",
        en: "No clock. Each entry once, 50 at most. It can be left and taken up again.",
      },
      race: { zh: "五十题。可以中途停下，以后接着做。", en: "Fifty questions. It can be left and taken up again." },
      timed: { zh: "三分钟内答对越多越好，要一口气做完。", en: "As many right as can be in three minutes, at one go." },
      flawless: { zh: "答错一题就结束，要一口气做完。", en: "It ends at the first mistake, and is done at one go." },
    },
    submit: { zh: "布置", en: "Set it" },
  },

  results: {
    title: { zh: "完成情况", en: "Who has done it" },
    state: { zh: "状态", en: "State" },
    tries: { zh: "次数", en: "Tries" },
    missed: { zh: "错得最多", en: "Most missed" },
    pupils: (count: number) => ({ zh: `${count} 人`, en: count === 1 ? "1 pupil" : `${count} pupils` }),
    asHomework: { zh: "布置成作业", en: "Set these as homework" },
    asRound: { zh: "开一场竞答", en: "Play these live" },
    sequel: (title: string) => ({ zh: `错题：${title}`, en: `Missed: ${title}` }),
    sequelSet: { zh: "已布置，明晚截止", en: "Set, and due tomorrow evening" },
  },

  marks: {
    title: { zh: "成绩册", en: "Mark book" },
    drop: { zh: "不计这一场", en: "Leave this round out" },
    dropMeans: { zh: "它会从成绩册里去掉，不能恢复。", en: "It goes from the mark book, for good." },
    from: { zh: "从", en: "From" },
    to: { zh: "到", en: "To" },
    none: { zh: "这段时间没有作业，也没有全班竞答", en: "No homework or live round in this time" },
    more: {
      zh: `只列出最近 ${classLimits.term} 次，更早的请改日期`,
      en: `Only the latest ${classLimits.term} are shown; change the dates for earlier ones`,
    },
  },

  pupils: {
    title: { zh: "学生账号", en: "Pupils' accounts" },
    blurb: {
      zh: "导入名单，给每个学生建好账号，再把登录条打印出来发下去。",
      en: "A roster makes an account for each pupil, with a slip to print and hand out.",
    },
    shelter: { zh: "只收群组内的私信", en: "Messages only from their groups" },
    shelterHint: {
      zh: "名单建的账号不接收外人的私信和挑战",
      en: "Outsiders can't write to or challenge the accounts that a roster made",
    },
  },

  roster: {
    title: { zh: "导入名单", en: "Bring a roster" },
    names: { zh: "学生名单", en: "Pupils' names" },
    example: { zh: "张伟\n李娜\n王芳", en: "Ann Lee\nBo Chen\nCai Wu" },
    hint: { zh: "每行一个名字，也可以从表格里直接复制。", en: "One name on each line, or copied from a spreadsheet." },
    preview: { zh: "预览", en: "Preview" },
    choose: { zh: "选择 Excel 或 CSV 文件", en: "Choose an Excel or CSV file" },
    tooLarge: { zh: "名单文件不能超过 1 MB", en: "A roster's file can have 1 MB at most" },
    found: (count: number) => ({
      zh: `读到 ${count} 位新同学`,
      en: count === 1 ? "1 new pupil" : `${count} new pupils`,
    }),
    skipped: { zh: "没有建账号的行", en: "Rows that make no account" },
    line: (line: number) => ({ zh: `第 ${line} 行`, en: `line ${line}` }),
    public: {
      zh: "账号名就是姓名，重名的后面加数字。大厅里的其他人看得到账号名。",
      en: "Each account is named after its pupil, with a digit if the name is taken. Others in the hall can see those names.",
    },
    tooMany: { zh: `一次最多建 ${MOST} 个账号，请少选一些`, en: `At most ${MOST} accounts at once; choose fewer` },
    make: (count: number) => ({
      zh: `建 ${count} 个账号`,
      en: count === 1 ? "Make 1 account" : `Make ${count} accounts`,
    }),
    madeAlready: {
      zh: "这些账号已经建好了。没有拿到登录条的话，请重置密码",
      en: "These accounts exist already. If you have no slips for them, reset their passwords",
    },
    another: { zh: "换一份名单", en: "Another roster" },
  },

  passwords: {
    title: { zh: "重置密码", en: "Reset passwords" },
    blurb: {
      zh: "只列出你用名单建的账号。重置后旧密码作废，学生会看到是你重置的。",
      en: "These are the accounts that your rosters made. A reset ends the old password, and the pupil sees that you made it.",
    },
    tooMany: { zh: `一次最多重置 ${MOST} 个，请少选一些`, en: `At most ${MOST} at once; choose fewer` },
    none: { zh: "没有你用名单建的账号", en: "None of the accounts here is from a roster of yours" },
    reset: (count: number) => ({
      zh: `重置 ${count} 个密码`,
      en: count === 1 ? "Reset 1 password" : `Reset ${count} passwords`,
    }),
    means: {
      zh: "他们会被登出，要用新的登录条才能进来。",
      en: "They are logged out, and need their new slips to come back.",
    },
    told: (by: string | null, time: Text) => ({
      zh: `${by ?? "老师"} 在 ${time.zh} 重置了你的密码。你可以在“设置”里换成只有自己知道的。`,
      en: `${by ?? "Your teacher"} reset your password at ${time.en}. In Settings you can choose one that only you know.`,
    }),
  },

  slips: {
    title: { zh: "登录条", en: "Login slips" },
    once: {
      zh: "密码只在这里显示一次，请先打印或下载。丢了可以重置。",
      en: "The passwords show only here, so print or download them first. Lost ones can be reset.",
    },
    local: {
      zh: "大厅现在只在这台电脑上开放，所以登录条上没有网址和二维码。用 npm start -- --lan 启动，或设置 PUBLIC_URL。",
      en: "The hall is open only on this computer, so the slips have no address or QR code. Start it with npm start -- --lan, or set PUBLIC_URL.",
    },
    print: { zh: "打印", en: "Print" },
    done: { zh: "完成", en: "Done" },
    askDone: { zh: "登录条已经打印或保存了吗？", en: "Have you printed or saved the slips?" },
    doneMeans: { zh: "之后就看不到这些密码了。", en: "These passwords won't be shown again." },
    account: { zh: "账号", en: "Account" },
    password: { zh: "密码", en: "Password" },
    qr: (name: string) => ({ zh: `${name} 的登录二维码`, en: `QR code that logs in ${name}` }),
    logIn: { zh: "登录", en: "Log in" },
    logInAs: (name: string) => ({ zh: `以 ${name} 的身份登录`, en: `Log in as ${name}` }),
    leavesGuest: (name: string) => ({
      zh: `这台设备上的游客 ${name} 没有密码，换了账号就回不去了。`,
      en: `The guest ${name} on this device has no password, and can't be had back afterwards.`,
    }),
    stale: {
      zh: "这张登录条的密码已经换过了。请用新密码登录，或请老师重置。",
      en: "This slip's password has been changed. Log in with the new one, or ask your teacher for a reset.",
    },
  },
} satisfies Strings;
