// Reads a page aloud, once its button has been pressed. Only voices on the device are used, so no text leaves it.

import { BLOCKS, element, language, say } from "../runtime/dom.js";
import { setLabel } from "../runtime/icons.js";
import { storage } from "../runtime/storage.js";

const PARTS = "h1, h2, .words:not(.footer *), .card-row > span, .tagline, .learnt, .caption > *, .actions button";
// Apple lists its joke and robot voices before the plain ones.
const ODD_VOICE = /eloquence|speech\.synthesis\.voice/;

/** @type {(voices: SpeechSynthesisVoice[], lang: string, region: string) => SpeechSynthesisVoice | undefined} */
export function bestVoice(voices, lang, region) {
  const tag = (voice) => voice.lang.toLowerCase().replace("_", "-");
  const worth = (voice) => 4 * Number(!ODD_VOICE.test(voice.voiceURI)) + 2 * Number(tag(voice) === region.toLowerCase()) + Number(voice.default);
  const usable = voices.filter((voice) => voice.localService && tag(voice).split("-")[0] === lang);
  return usable.sort((one, other) => worth(other) - worth(one))[0];
}

// The sentences of a text as a voice should get them. `sounds` is the catalogue's list of what to say instead.
export function sentences(text, sounds) {
  let spoken = text.replace(/\s+/g, " ").replaceAll("\u00ad", "");
  for (const line of sounds.trim().split("\n")) {
    const [written, said] = line.split("→").map((part) => part.trim());
    const escaped = written.replace(/[^\p{L}\d ]/gu, (sign) => `\\u{${sign.codePointAt(0).toString(16)}}`);
    // Words must match whole: "1 card" is not in "21 cards", nor in "0.1 card".
    const pattern = /^[\p{L}\d]/u.test(written) ? `(?:^|\\s)${escaped}(?![\\p{L}\\d])` : escaped;
    spoken = spoken.replace(new RegExp(pattern, "gu"), ` ${said} `);
  }
  return spoken
    .replace(/(\d) ?: /g, "$1, ") // or "26: 6" would be a time of day
    .replace(/([.!?]) +(?!\p{Ll})/gu, "$1\n")
    .split("\n")
    .map((sentence) => sentence.replace(/(\d)\.$/, "$1")) // or the card "12." would be "twelfth" in German
    .map((sentence) => sentence.replace(/ +·/g, ",").replace(/ +([.,])/g, "$1").replace(/ +/g, " ").trim())
    .filter((sentence) => /[\p{L}\d]/u.test(sentence));
}

// Without the number on a card that is pictured in it.
function wordsOf(node) {
  return [...node.childNodes].map((part) => (part.dataset?.card ? "" : part.textContent)).join("");
}

export const voice = {
  /** @type {HTMLElement | undefined} */
  button: undefined,
  /** @type {string[]} */
  shown: [], // the texts on the page when it was last looked at
  utterances: [], // held, or a browser may collect them before their events

  get own() { return bestVoice(window.speechSynthesis?.getVoices() ?? [], language, navigator.language); },
  get isOn() { return storage.read().voice === true && Boolean(this.button?.isConnected && this.own); },
  get isSpeaking() { return this.utterances.length > 0 && (speechSynthesis.speaking || speechSynthesis.pending); },

  get parts() { return [...(this.button?.closest(".take5")?.querySelectorAll(PARTS) ?? [])].filter((part) => part.offsetParent); },

  // Says what is new on the page, once all of it is drawn.
  follow() {
    queueMicrotask(() => {
      if (this.button) Object.assign(this.button, { hidden: !this.own, ariaPressed: String(this.isOn) });
      const parts = this.isOn ? this.parts : [];
      const fresh = parts.filter((part) => wordsOf(part) && !this.shown.includes(wordsOf(part)));
      this.shown = parts.map(wordsOf);
      if (fresh.length || !parts.length) this.read(fresh);
    });
  },

  read(parts) {
    if (this.utterances.length) speechSynthesis.cancel();
    this.mark(undefined);
    const own = parts.length && !document.hidden && this.own;
    this.utterances = (own ? parts : []).flatMap((part) =>
      sentences(wordsOf(part), say("voice.sounds")).map((sentence) => {
        const utterance = Object.assign(new SpeechSynthesisUtterance(sentence), { voice: own, lang: own.lang, rate: 0.9 });
        utterance.onstart = () => this.mark(part);
        utterance.onend = () => this.mark(undefined);
        speechSynthesis.speak(utterance);
        return utterance;
      }),
    );
  },

  mark(part) {
    document.querySelector(".being-read")?.classList.remove("being-read");
    part?.classList.add("being-read");
  },

  // A tap on a sentence reads on from there.
  readFrom(target) {
    const parts = this.isOn && !target.closest("button, a") ? this.parts : [];
    const first = parts.findIndex((part) => part.contains(target));
    if (first >= 0) this.read(parts.slice(first));
  },
};

BLOCKS.ReadAloud = class {
  node = element("button", "control read-aloud", null, { hidden: true });

  constructor() {
    if (!voice.button) {
      window.speechSynthesis?.addEventListener("voiceschanged", () => voice.follow());
      addEventListener("pagehide", () => voice.read([]));
      document.addEventListener("visibilitychange", () => document.hidden && voice.read([]));
      document.addEventListener("click", ({ target }) => voice.readFrom(target));
      storage.onChangeElsewhere(() => voice.follow());
    }
    voice.button = this.node;
    new ResizeObserver(() => voice.follow()).observe(this.node); // also tells when its page is left
    this.node.onclick = () => {
      storage.write({ voice: voice.isOn ? null : true });
      voice.follow();
    };
  }

  update() {
    setLabel(this.node, say("voice.label"), "voice");
    voice.follow();
  }
};
