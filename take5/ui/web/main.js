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

function start(root, release) {
  element("style", "", document.body, SITE.style);
  root.innerHTML = ART.definition;
  const bar = new Bar(root);
  const notice = element("div", "notice", root);
  notice.setAttribute("role", "status");
  const undoOffer = new UndoOffer(root);
  new NotKeptWarning(root);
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
