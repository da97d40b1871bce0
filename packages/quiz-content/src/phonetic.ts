/** In order: look-alike characters, other pronunciations, stress marks, then the vowels as today's textbooks print them. */
const REWRITES: [RegExp, string][] = [
  [/[ә@ɚ]/g, "ə"],
  [/[єε]/g, "e"],
  [/[\^ɡ]/g, "g"],
  [/\\+/g, "ɜ"],
  [/(?:[.,] |;|,(?=.*-)).*/, ""],
  [/\(:\)|\(r\)$|[()]/g, ""],
  [/hw/g, "w"],
  [/'+/g, "ˈ"],
  [/[.,]/g, "ˌ"],
  [/:/g, "ː"],
  [/əː/g, "ɜː"],
  [/ɔ/g, "ɒ"],
  [/ɒ(?=[ːiɪ])/g, "ɔ"],
  [/ou/g, "əu"],
  [/u(?!ː)/g, "ʊ"],
  [/(?<=[aeɔ])i|i(?!ː|$| )/g, "ɪ"],
  [/ər$/, "ə"],
  // Two main stresses, as in thirteen, mean a lesser and a main one.
  [/ˈ(?=[^ ]*ˈ)/g, "ˌ"],
];
const CLEAN = /^[ˈˌːabdefghijklmnprstuvwzæðŋɑɒɔəɜɪʃʊʌʒθ ]+$/;

/** One pronunciation in IPA, or "" where the source's is beyond repair. */
export function cleanPhonetic(raw: string): string {
  const phonetic = REWRITES.reduce((text, [from, to]) => text.replace(from, to), raw).trim();
  return CLEAN.test(phonetic) ? phonetic : "";
}
