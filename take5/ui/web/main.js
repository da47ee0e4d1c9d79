// Starts the app. A module with blocks adds them to BLOCKS when it is imported.

import { Bar } from "./runtime/bar.js";
import { ART, element, ownRoot, SITE } from "./runtime/dom.js";
import { early } from "./runtime/early.js";
import { NotKeptWarning } from "./runtime/memory.js";
import { runtime } from "./runtime/runtime.js";
import { streamlit } from "./runtime/streamlit.js";
import { UndoOffer } from "./runtime/undo.js";
import "./blocks/chart.js";
import "./blocks/projector.js";
import "./pages/chance.js";
import "./pages/classroom.js";
import "./pages/pad.js";
import "./table/table.js";

// A double tap, or a key that is held down, counts as one press.
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;

// `root.lastTap` is the last tap that counted.
function ignoreDoubleTaps(root) {
  root.lastTap = { timeStamp: -Infinity };
  const onClick = (event) => {
    if (!event.detail || !event.target.closest?.(".take5 :is(button, a, summary)")) return;
    const last = root.lastTap;
    const distance = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
    // The deck's keys are small, so a quick tap on the next one is that near too.
    const [key, lastKey] = [event, last].map(({ target }) => target?.closest(".key"));
    const isNextKey = key && lastKey && key !== lastKey;
    const isCounting = [event, last].every(({ target }) => target?.closest(".counts-every-tap"));
    if (event.timeStamp - last.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX && !isNextKey && !isCounting) {
      event.preventDefault();
      event.stopPropagation();
    } else root.lastTap = event;
  };
  const onKey = (event) => {
    if (event.repeat && event.key === "Enter" && event.target.closest?.("button, a")) event.preventDefault();
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}

// Tells the styles how high the notices are, so that the page ends above them. Tables shrink to fit,
// but not for the `passing` notice about the connection: they would move under a finger.
function makeRoomFor(notices, passing) {
  const { style, classList } = document.documentElement;
  classList.toggle("under-badge", streamlit.isUnderBadge);
  const measure = () => {
    style.setProperty("--notices", `${notices.offsetHeight}px`);
    style.setProperty("--lasting-notices", `${notices.offsetHeight - passing.offsetHeight}px`);
  };
  // New words get their room before they are painted.
  new MutationObserver(measure).observe(notices, { childList: true, subtree: true });
  // The same words may wrap anew. That waits a frame, since an observer of sizes may not change them.
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(notices);
}

// The plain Streamlit scripts in pages/ end the menu, unless site.py gives them a place.
// Only Streamlit knows them, so they join when it has started.
const { bar: BAR, menu: MENU } = SITE;
function setScripts(titles) {
  SITE.scripts = new Map(Object.entries(titles));
  const listed = [BAR, ...Object.values(MENU)].flat();
  for (const name of SITE.scripts.keys()) SITE.paths[name] = name;
  const known = (names) => names.filter((name) => name in SITE.paths || name in SITE.sections);
  SITE.bar = known(BAR);
  SITE.menu = Object.fromEntries(Object.entries(MENU).map(([group, names]) => [group, known(names)]));
  SITE.menu.more.push(...Object.keys(titles).filter((name) => !listed.includes(name)));
}

function start(root, release, first) {
  window.take5Started = true; // later releases look for this name
  window.take5Mount = mount;
  element("style", "", document.body, SITE.style);
  root.innerHTML = ART.definition;
  const bar = new Bar(root);
  const notices = element("div", "notices", root);
  new NotKeptWarning(notices);
  const undoOffer = new UndoOffer(notices);
  const notice = element("div", "notice", notices, { role: "status" });
  makeRoomFor(notices, notice);
  ignoreDoubleTaps(root);
  streamlit.closeDialogs();
  streamlit.ignoreShortcuts();
  runtime.start({ root, release, bar, notice, undoOffer }, first);
}

// `first` is what came with the HTML, or null without a connection.
export function open(first, release) {
  const [barParent, replyParent] = early.open(first === null);
  runtime.replyParent = replyParent;
  // Plotly loads while the page is asked for and drawn.
  if (first && runtime.pageInAddress() === "statistics") early.plotlyFirst();
  setScripts({});
  start(ownRoot(barParent, "runtime"), release, first);
}

export function mount({ parentElement, setStateValue, data }, release) {
  runtime.setState = setStateValue;
  runtime.barParent = parentElement;
  if (early.isAsking) {
    setScripts(data);
    runtime.useSocket();
  } else if (runtime.frame) {
    if (!runtime.frame.root.isConnected) parentElement.append(runtime.frame.root);
  } else if (window.take5Started) {
    location.reload(); // the server has a new release, and the old script is still listening
  } else {
    setScripts(data);
    start(ownRoot(parentElement, "runtime"), release);
    runtime.joinStreamlit();
  }
}
