// The screens that reopen without a connection: Rules and the score pad, as the server last drew them.
// A sheet is only shown while the games in the record are those from which it was drawn.

import { isSame, language, say, SITE } from "./dom.js";
import { early } from "./early.js";
import { SCREENS_KEY, storage } from "./storage.js";

const PAGES = ["scores", "rules"];

const gamesFor = (page, record) => (page === "scores" && record.real_games) || {};
const hasGames = (record) => Object.keys(gamesFor("scores", record)).length > 0;

function withoutLanguage(query) {
  const params = new URLSearchParams(query);
  params.delete("lang");
  return params;
}

// The game at which the pad was left, or else the one that changed last.
function sheetIn(record) {
  const left = new URLSearchParams(record.places?.scores).get("id");
  return `id=${record.real_games[`#${left}`] ? left : Object.keys(record.real_games)[0].slice(1)}`;
}

export const kept = {
  release: 0,
  renewed: new Set(), // on this visit: the server's texts may have changed since the last

  all() {
    try {
      return { ...JSON.parse(localStorage.getItem(SCREENS_KEY) ?? "{}") };
    } catch {
      return {};
    }
  },

  current(page) {
    const screen = this.all()[page];
    return screen?.release === this.release && isSame(screen.games, gamesFor(page, storage.read())) ? screen : undefined;
  },

  // As online, a link shows what it says, and a tab that `follows` its game gets it as it is now.
  at(page, query, follows) {
    const screen = this.current(page);
    const [asked, shown] = [query, screen?.to.query].map(withoutLanguage);
    const isItsGame = follows && asked.has("id") && asked.get("id") === shown.get("id") && !asked.has("copy");
    return page === "rules" || isItsGame || ["", String(shown)].includes(String(asked)) ? screen : undefined;
  },

  // For any other address.
  notice(page, lang) {
    const links = PAGES.filter((name) => this.current(name)).map((name) => ({ type: "Link", label: say(`nav.${name}`), to: { page: name } }));
    const words = [{ type: "Heading", text: say(`nav.${page}`) }, { type: "Text", text: say("app.offline_page"), tone: "info" }];
    return { to: { page }, lang, blocks: [...words, { type: "Group", layout: "row", blocks: links }] };
  },

  // `record` is the one that the reply shows. Neither another version nor another screen replaces the sheet.
  keep({ to, lang, blocks, held = "" }, record) {
    const isSheet = blocks.some(({ type }) => type === "ScorePad") && !new URLSearchParams(to.query).has("copy");
    const isWanted = to.page === "rules" || (to.page === "scores" && (isSheet || !hasGames(record)));
    const games = gamesFor(to.page, record);
    if (!early.isUsed || !isWanted || held || storage.isForgotten || !isSame(games, gamesFor(to.page, storage.read()))) return;
    try {
      localStorage.setItem(SCREENS_KEY, JSON.stringify({ ...this.all(), [to.page]: { to, lang, blocks, games, release: this.release } }));
      this.renewed.add(to.page);
    } catch {
      this.hasNoRoom = true;
    }
  },

  isFresh(page) {
    return this.renewed.has(page) && this.current(page)?.lang === language;
  },

  // Another page may have changed the game or the language. These replies are never applied to the record.
  async renew() {
    if (!early.isUsed || this.hasNoRoom || this.isRenewing) return;
    this.isRenewing = true;
    const stored = { ...storage.sent(), language };
    for (const page of hasGames(stored) ? PAGES : ["rules"]) {
      if (this.isFresh(page)) continue;
      const request = { id: page, page, query: page === "scores" ? sheetIn(stored) : "", stored, arrival: "stay", release: this.release };
      const answer = await early.post(request).then((response) => response.json()).catch(() => undefined);
      if (answer?.reply && !this.isFresh(page)) this.keep(answer.reply, stored);
    }
    this.isRenewing = false;
    if (stored.language !== language || !isSame(stored.real_games, storage.read().real_games)) this.renew();
  },
};

// The language for a notice, chosen as exchange.py would.
export function likelyLanguage(query) {
  const wishes = [new URLSearchParams(query).get("lang"), storage.read().language, navigator.language.split("-")[0]];
  return wishes.find((lang) => Object.hasOwn(SITE.texts, lang)) ?? language;
}
