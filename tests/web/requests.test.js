import "./browser.js";
import assert from "node:assert/strict";
import test from "node:test";
import { advance, AT_START, HELD_MS, notice, RESEND_MS, SLOW_MS } from "../../take5/ui/web/runtime/requests.js";

// A tab that has just started. Each method gives the names of the effects, joined by spaces.
class Tab {
  state = AT_START;
  sent = [];
  stored = {};
  world = {
    now: 1, dice: 0, isConnected: true, isOnline: true, isIdle: true, isInner: false, showsPath: true,
    page: "play", path: "/play", href: "/play", query: "", record: () => this.stored, sent: () => this.stored,
  };

  constructor(knowsMore = false) {
    this.on("start", { page: "play", knowsMore });
  }

  on(type, values) {
    this.world.dice++;
    // Frozen, so that a change to the state that was given throws.
    for (const part of [this.state, this.state.pending, this.state.queue]) Object.freeze(part);
    const [state, effects] = advance(this.state, { type, ...values }, this.world);
    this.state = state;
    for (const [name, value] of effects) {
      if (name === "send") this.sent.push(value);
      if (name === "open") Object.assign(this.world, { href: value, path: value, page: value.slice(1) });
    }
    return effects.map(([name]) => name).join(" ");
  }

  act(name, kind = "tap") { return this.on("act", { question: { kind, action: { do: name } } }); }
  go(href, { blocks = [], arrival = "link" } = {}) { return this.on("go", { href, arrival, blocks }); }
  reply(more) { return this.on("reply", { reply: { id: this.sent.at(-1)?.id, to: { page: "play" }, stored: {}, ...more } }); }

  wait(time) {
    this.world.now += time;
    return this.on("tick");
  }

  get notice() { return notice(this.state, this.world); }
  get actions() { return this.sent.map(({ action }) => action?.do); }
}

function openTab() {
  const tab = new Tab();
  tab.reply({ id: "first" });
  return tab;
}

test("the server's unasked reply is taken only by a browser that knows no more", () => {
  assert.equal(new Tab().reply({ id: "first" }), "apply draw");
  const tab = new Tab(true);
  assert.equal(tab.reply({ id: "first" }), "");
  assert.equal(tab.reply(), "apply draw");
});

test("a request is repeated, with its id and dice, until it is answered", () => {
  const tab = openTab();
  assert.equal(tab.act("Play"), "send");
  assert.equal(tab.wait(RESEND_MS), "");
  assert.equal(tab.wait(1), "send follow");
  const [first, second] = tab.sent;
  assert.deepEqual([second.id, second.dice], [first.id, first.dice]);
  tab.reply();
  assert.equal(tab.wait(2 * RESEND_MS), "");
});

test("a server that is still working is not asked again, and the wait is announced", () => {
  const tab = openTab();
  tab.act("Play");
  tab.world.isIdle = false;
  tab.wait(SLOW_MS);
  assert.deepEqual(tab.notice, {});
  assert.equal(tab.wait(2 * RESEND_MS), "");
  assert.deepEqual(tab.notice, { key: "app.slow" });
});

test("a reply is applied once, and one to an earlier request never", () => {
  const tab = openTab();
  tab.act("Play");
  assert.equal(tab.reply({ id: "stray" }), "");
  assert.equal(tab.reply(), "apply draw");
  assert.equal(tab.reply(), "draw");
  assert.equal(tab.reply({ id: "first" }), "");
});

test("a reply that would overwrite another tab's work is asked for again, under a new id", () => {
  const tab = openTab();
  tab.act("Answer");
  tab.stored = { practice: 1 };
  tab.wait(1);
  assert.equal(tab.reply({ stored: { practice: 2 } }), "send");
  assert.equal(tab.reply({ id: tab.sent[0].id }), "");
  tab.stored = { practice: 1, course: 1 };
  assert.equal(tab.reply({ stored: { practice: 2 } }), "apply draw");
});

test("a held tap leaves the page as it is, says why, and is soon repeated", () => {
  const tab = openTab();
  tab.act("Hint");
  assert.equal(tab.reply({ held: "Warming up" }), "");
  assert.deepEqual(tab.notice, { text: "Warming up" });
  assert.equal(tab.wait(HELD_MS + 1), "send");
  assert.equal(tab.reply(), "apply draw");
  assert.deepEqual(tab.notice, {});
});

test("a held first page shows its progress and is asked for", () => {
  const tab = new Tab();
  assert.equal(tab.reply({ id: "first", held: "Warming up" }), "send drawHeld");
  assert.deepEqual(tab.notice, {});
});

test("a visitor can leave a held tap, and what waited behind it", () => {
  const tab = openTab();
  tab.act("Hint");
  tab.act("Speed", "setting");
  tab.reply({ held: "Warming up" });
  assert.equal(tab.go("/rules"), "open");
  assert.deepEqual(tab.state.queue, []);
});

test("a tap made offline is announced, and sent once the connection is back", () => {
  const tab = openTab();
  tab.world.isConnected = false;
  assert.deepEqual(tab.notice, { key: "app.offline" });
  assert.equal(tab.act("Play") + tab.wait(2 * RESEND_MS), "");
  assert.deepEqual(tab.notice, { key: "app.offline_tap" });
  tab.world.isConnected = true;
  assert.equal(tab.on("connection"), "send follow");
  assert.deepEqual(tab.actions, ["Play"]);
});

test("while a tap is busy, another tap is dropped and settings wait their turn", () => {
  const tab = openTab();
  tab.act("Play");
  assert.equal(tab.act("Again") + tab.act("Speed", "setting") + tab.act("Level", "setting"), "");
  for (let turn = 0; turn < 3; turn++) {
    tab.reply();
    tab.on("drawn");
  }
  assert.deepEqual(tab.actions, ["Play", "Speed", "Level"]);
});

test("a tap takes the place of a refresh, and a refresh never that of a tap", () => {
  const tab = openTab();
  assert.deepEqual([tab.on("refresh"), tab.act("Play"), tab.on("refresh")], ["send", "send", ""]);
});

test("a change of page opens its address once, and drops taps on the page that is left", () => {
  const tab = openTab();
  assert.equal(tab.go("/rules"), "open");
  assert.equal(tab.on("opened"), "send follow");
  assert.equal(tab.act("Play") + tab.on("drawn"), "");
  assert.deepEqual(tab.state.queue, []);
  tab.world.href = "/rules?lang=nl";
  assert.equal(tab.wait(RESEND_MS + 1), "send follow");
});

test("a change of page waits for a tap, and only the last one counts", () => {
  const tab = openTab();
  tab.act("Play");
  assert.equal(tab.go("/rules") + tab.go("/lab", { blocks: [{}] }), "");
  tab.reply();
  assert.equal(tab.on("drawn"), "open");
  assert.deepEqual([tab.world.href, tab.state.queue], ["/lab", []]);
});

test("Streamlit follows only once the browser shows the new address", () => {
  const tab = openTab();
  tab.go("/rules");
  tab.world.showsPath = false;
  assert.equal(tab.on("opened"), "send");
  tab.world.showsPath = true;
  assert.equal(tab.on("addressCaughtUp"), "send follow");
  assert.equal(tab.on("addressCaughtUp"), "");
});

test("the menu's entry for the present page keeps the address", () => {
  const tab = openTab();
  tab.world.href = "/play?seed=1";
  assert.equal(tab.go("/play", { arrival: "menu" }), "send");
  assert.equal(tab.sent[0].arrival, "stay");
});

test("a tap on a page that was painted ahead waits for that page's reply", () => {
  const tab = openTab();
  assert.equal(tab.go("/play", { blocks: [{}] }), "send paint");
  assert.equal(tab.act("Guess"), "");
  tab.reply();
  tab.on("drawn");
  assert.deepEqual(tab.actions, [undefined, "Guess"]);
});

test("Back drops what was asked, and asks for the page that it reaches", () => {
  const tab = openTab();
  tab.act("Play");
  tab.act("Speed", "setting");
  assert.equal(tab.on("history"), "send");
  assert.deepEqual([tab.sent[1].arrival, tab.state.queue], ["history", []]);
  assert.equal(tab.reply({ id: tab.sent[0].id }), "");
});

test("after a reply that closes a screen, nothing is sent until the browser has gone back", () => {
  const tab = openTab();
  tab.world.isInner = true;
  tab.act("Close");
  tab.reply({ history: "back" });
  assert.equal(tab.act("Play") + tab.on("drawn") + tab.on("refresh"), "");
  assert.equal(tab.on("history"), "land");
  assert.equal(tab.on("landed"), "send");
  assert.deepEqual(tab.actions, ["Close", "Play"]);
});

test("a screen that was opened by its link closes without going back", () => {
  const tab = openTab();
  tab.act("Close");
  tab.reply({ history: "back" });
  assert.equal(tab.act("Play"), "send");
});

test("a reload waits until all is answered", () => {
  const tab = openTab();
  tab.act("Play");
  tab.act("Speed", "setting");
  assert.equal(tab.on("refresh", { thenReload: true }), "");
  tab.reply();
  assert.equal(tab.on("drawn"), "send");
  tab.reply();
  assert.equal(tab.on("drawn"), "reload");
});
