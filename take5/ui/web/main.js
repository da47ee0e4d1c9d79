// Starts the app. A module with blocks adds them to BLOCKS when it is imported.

import { Bar } from "./bar.js";
import { element, ownRoot } from "./dom.js";
import { NotKeptWarning } from "./memory.js";
import { runtime } from "./runtime.js";
import { ART, SITE } from "./site.js";
import { streamlit } from "./streamlit.js";
import { ignoreDoubleTaps } from "./taps.js";
import { UndoOffer } from "./undo.js";
import "./arrows.js";
import "./chance.js";
import "./chart.js";
import "./classroom.js";
import "./lines.js";
import "./pad.js";
import "./paper.js";
import "./table.js";
import "./tools.js";

// The page ends above the notices, and a table shrinks to fit what is left. It does not shrink for
// the `passing` one, which comes and goes with the connection: nothing may move under a finger.
function makeRoomFor(notices, passing) {
  const { style } = document.documentElement;
  const measure = () => {
    style.setProperty("--notices", `${notices.offsetHeight}px`);
    style.setProperty("--lasting-notices", `${notices.offsetHeight - passing.offsetHeight}px`);
  };
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(notices);
}

function start(root, release) {
  element("style", "", document.body, SITE.style);
  root.innerHTML = ART.definition;
  const bar = new Bar(root);
  const notices = element("div", "notices", root);
  new NotKeptWarning(notices);
  const undoOffer = new UndoOffer(notices);
  const notice = element("div", "notice", notices);
  notice.setAttribute("role", "status");
  makeRoomFor(notices, notice);
  ignoreDoubleTaps(root);
  streamlit.closeDialogs();
  streamlit.ignoreShortcuts();
  runtime.start({ root, release, bar, notice, undoOffer });
}

export function mount({ parentElement, setStateValue }, release) {
  runtime.setState = setStateValue;
  if (runtime.frame) {
    if (!runtime.frame.root.isConnected) parentElement.append(runtime.frame.root);
  } else if (window.take5Started) {
    location.reload(); // the server has a new release, and the old script is still listening
  } else {
    window.take5Started = true; // later releases look for this name
    window.take5Mount = mount;
    start(ownRoot(parentElement, "runtime"), release);
  }
}
