// A double tap, or a key that is held down, counts as one press.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;

// `root.lastTap` is the last tap that counted.
export function ignoreDoubleTaps(root) {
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
