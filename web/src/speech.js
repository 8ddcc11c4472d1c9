// The device's voice: choosing one, and getting words said in browsers that drop them.

/** The ordinary voices of Apple and Microsoft. Apple also lists jokes, such as Bad News. */
const KNOWN = /\b(Zuzana|Iveta|Jakub|Daniel|Serena|Kate|Hazel|George|Susan|Samantha|Karen|Zira)\b/;
/** WebKit finishes a `cancel()` late, and then discards what it has been given since. */
const CANCELLING_MS = 250;
/** The errors by which a voice that is listed turns out not to be installed. */
const NOT_INSTALLED = /^(language-unavailable|voice-unavailable|synthesis-failed)$/;

/** @type {{ words: string, language: string } | null} until the voice has begun on them */
let unsaid = null;
/** @type {SpeechSynthesisUtterance | null} the last that the browser was given, until it ends */
let given = null;
/** @type {Set<string>} the names of the voices that have failed */
const failed = new Set();
let cancelling = 0;

/**
 * Says the words in place of any others: now, or as soon as the browser is able.
 * @param {string} words
 * @param {string} language
 */
export function say(words, language) {
  if (!window.speechSynthesis) return;
  fallSilent();
  unsaid = { words, language };
  speakUnsaid();
}

/** Lets the voice finish, but gives up on words that it has not begun. */
export function forgetUnsaid() {
  unsaid = null;
}

export function fallSilent() {
  unsaid = given = null;
  if (!window.speechSynthesis || !isSpeaking()) return;
  speechSynthesis.cancel();
  clearTimeout(cancelling);
  cancelling = setTimeout(() => {
    cancelling = 0;
    speakUnsaid();
  }, CANCELLING_MS);
}

const isSpeaking = () => speechSynthesis.speaking || speechSynthesis.pending;

function speakUnsaid() {
  if (!unsaid || cancelling || (given && isSpeaking())) return;
  const voice = bestVoice(unsaid.language);
  if (!voice) return;
  const utterance = utter(unsaid.words, voice);
  given = utterance;
  utterance.onstart = () => {
    if (given === utterance) unsaid = null;
  };
  utterance.onerror = ({ error }) => {
    if (given !== utterance) return;
    given = null;
    if (!NOT_INSTALLED.test(error)) return;
    failed.add(voice.name);
    if (unsaid && bestVoice(unsaid.language)) speakUnsaid();
    else failed.clear(); // The fault may pass, so the next words try them all again.
  };
  speechSynthesis.speak(utterance);
}

/**
 * @param {string} words
 * @param {SpeechSynthesisVoice} voice
 */
const utter = (words, voice) =>
  Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang });

/**
 * Any but a local voice would send the words to a server, so with none there is silence.
 * @param {string} language
 * @returns {SpeechSynthesisVoice | undefined}
 */
function bestVoice(language) {
  const voices = speechSynthesis
    .getVoices()
    .filter((it) => it.localService && it.lang.split(/[-_]/)[0] === language)
    .filter((it) => !failed.has(it.name));
  // Safari calls every voice the default.
  const defaults = voices.filter((it) => it.default);
  return (
    (defaults.length === 1 ? defaults[0] : undefined) ??
    voices.find((it) => KNOWN.test(it.name)) ??
    voices.find((it) => navigator.languages.includes(it.lang.replace("_", "-"))) ??
    voices.find((it) => /GB/.test(it.lang)) ??
    voices[0]
  );
}

/**
 * Safari is mute until it has been asked to speak within a tap, if only to say nothing.
 * @param {Event} click
 */
function unlock({ isTrusted }) {
  const voice = isTrusted && speechSynthesis.getVoices().find((it) => it.localService);
  if (!voice) return;
  removeEventListener("click", unlock, true);
  if (!isSpeaking()) speechSynthesis.speak(utter("", voice));
}

if (window.speechSynthesis) {
  // The first instruction comes from Python, after the tap on Start is over.
  addEventListener("click", unlock, true);
  // A table that was reopened has had no tap yet, and browsers list their voices late.
  addEventListener("pointerup", speakUnsaid, true);
  addEventListener("keydown", speakUnsaid, true);
  speechSynthesis.addEventListener("voiceschanged", speakUnsaid);
}
