// Dragging a card to a place. A finger that swipes over the deck scrolls the page, so there it
// lifts a card by resting on it. The browser cancels the pointer when it starts to scroll.

import { cardElement } from "./cards.js";
import { element } from "./dom.js";

const DRAG_PX = 8;
const LIFT_MS = 220;

export function watchForDrags(board, editor) {
  let ghost = null;
  // Safari lets a touch stop the scrolling only if this listens before the touch begins.
  board.addEventListener("touchmove", (event) => ghost && event.cancelable && event.preventDefault(), { passive: false });
  board.addEventListener("contextmenu", (event) => ghost && event.preventDefault());

  board.addEventListener("pointerdown", (down) => {
    const key = down.target.closest(".key");
    const card = key?.card ?? Number(down.target.closest(".card")?.dataset.card);
    if (!card || down.button || !down.isPrimary) return;
    const dragging = new AbortController();
    const listen = (name, handler) => addEventListener(name, handler, { signal: dragging.signal });
    const carry = ({ clientX, clientY }) => {
      ghost ??= element("div", "ghost", document.body);
      if (!ghost.firstChild) ghost.append(cardElement(card, { heads: editor.table.headsOf(card) }));
      ghost.style.translate = `${clientX}px ${clientY}px`;
    };
    const byFinger = down.pointerType !== "mouse";
    const lifting = key && byFinger ? setTimeout(carry, LIFT_MS, down) : 0;
    let hasMoved = false;

    listen("pointermove", (event) => {
      const [across, along] = [event.clientX - down.clientX, event.clientY - down.clientY].map(Math.abs);
      if (!event.isPrimary || (!hasMoved && Math.hypot(across, along) < DRAG_PX)) return;
      clearTimeout(lifting);
      const scrolls = key && byFinger && !ghost && card !== editor.held && along > across;
      if (scrolls) return;
      if (!hasMoved) editor.hold(card);
      hasMoved = true;
      carry(event);
    });

    const end = ({ type, clientX, clientY }) => {
      dragging.abort();
      clearTimeout(lifting);
      ghost?.remove();
      ghost = null;
      if (!hasMoved) return;
      // The click that ends a drag is not a tap.
      const swallow = (event) => event.stopPropagation();
      addEventListener("click", swallow, true);
      setTimeout(() => removeEventListener("click", swallow, true));
      const place = document.elementFromPoint(clientX, clientY)?.closest("[data-place]")?.dataset.place;
      editor.drop(card, type === "pointerup" ? place : undefined);
    };
    listen("pointerup", end);
    listen("pointercancel", end);
  });
}
