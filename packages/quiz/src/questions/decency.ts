// What is never put before a class as a wrong option. The lists are the project's own, and model-labelled.

/** Senses that abuse people for what they are, or that are obscene. No built-in bank has one, even as an answer. */
const SLURS =
  /贱民|贱人|贱货|黑鬼|(?<!调皮|机灵|小)鬼子|鬼佬|鬼婆|丑婆|支那|蛮夷|蛮子|杂种|婊|娼妇|荡妇|淫妇|骚货|泼妇|悍妇|白痴|弱智|低能(?!耗|量)|残废|[瘸跛瞎聋]子|侏儒|人妖|基佬|娘娘腔|乡[巴下]佬|土包子|王八蛋|[混浑]蛋|狗娘|他妈的|[操肏]你|[傻煞][逼屄]|屌|鸡巴|狗屎|狗屁/;
/** Proper as the answer for a word that means it, but not as a wrong option for another. */
const COARSE = /淫|猥亵|[强轮通诱鸡]奸|妓|娼|嫖|色情|性交(?!通|流|易|往|换)|性欲|阴[茎道]|睾丸|肛门|阉|放荡|私生子/;
/** These catch the eye even inside a misspelling. */
const STEMS = /fuck|shit|cunt|nigg|bitch|whore|slut|twat|wank|piss|porn|fag|dick|cock|penis/i;
const WORDS = new RegExp(
  `\\b(?:${[
    "\\w*(?:fuck|shit)\\w*|cunt|bitch(?:y|es)?|whore|slut(?:ty)?|twat|wank(?:er)?|piss(?:ed)?|porn\\w*|dick(?:head)?",
    "cock|prick|pussy|tits|boobs|ass(?:hole)?|arse(?:hole)?|bollocks|bugger|bastard|crap|damn(?:ed)?|rap(?:e|ist)",
    "nigg(?:er|a|ard)|negro(?:es)?|chink|coon|gook|jap|spic|kike|paki|wop|coolie|squaw|gypsy|pygmy",
    "fag(?:g?ot)?|dyke|queer|tranny|retard(?:ed)?|spastic|cripple|midget|moron|imbecile|cretin",
  ].join("|")})s?\\b`,
  "i",
);

export const hasSlur = (meaning: string): boolean => SLURS.test(meaning);

export const isIndecent = (text: string): boolean => SLURS.test(text) || COARSE.test(text) || WORDS.test(text);

/** Whether a slip of the pen has made something obscene of a word. */
export const turnsIndecent = (word: string, misspelt: string): boolean => STEMS.test(misspelt) && !STEMS.test(word);
