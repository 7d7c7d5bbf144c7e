// The keyboard: letters and digits go to the typing box, and while it is empty other keys are shortcuts.
import { send } from "../link.js";
import { press } from "../parts/say.js";
import { checkLength } from "../parts/typed.js";

// One Backspace too many while rubbing out a word must not undo a ruling.
const RUBBING_OUT_MS = 1000;
// A digit struck outside the box is a shortcut only if nothing follows: it may begin "30 seconds".
const LONE_DIGIT_MS = 700;
const LIVE = "button:enabled, input, label";

export function listenToKeys(box, view) {
  let edited = -Infinity;
  let loneDigit;
  let begun; // the moment of the view on which this text was begun
  const shortcut = (key) => view().choices.find((each) => each.key === key);

  function pressInstead(choice) {
    if (!shortcut(choice.key) || box.value !== choice.key) return;
    box.value = "";
    box.blur();
    press(choice.command);
  }

  box.addEventListener("beforeinput", () => {
    const afresh = box.selectionEnd - box.selectionStart === box.value.length;
    if (afresh) begun = view().moment;
  });
  box.addEventListener("input", () => (edited = performance.now()));
  // A click leaves the focus where it was, so that Enter and Space remain shortcuts.
  addEventListener("mousedown", (event) => event.target !== box && event.preventDefault());
  // A press on nothing is reported too: it may begin a run that lasts into the next view.
  addEventListener("pointerdown", ({ target }) => target.closest(LIVE) || press(""));
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const chord =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (chord || event.isComposing) return;
    if (target.closest("button, [type=file]") && (key === "Enter" || key === " ")) {
      if (event.repeat) event.preventDefault();
      return;
    }
    clearTimeout(loneDigit);
    const text = box.value.trim();
    const choice = shortcut(key);
    if (text && key === "Enter") {
      if (/^\d$/.test(text) && shortcut(text)) pressInstead(shortcut(text));
      else if (checkLength(box) && send({ typed: text, moment: begun })) box.value = "";
    } else if (box.value && key === "Escape") {
      box.value = "";
    } else if (/^\d$/.test(key)) {
      if (!text && choice && target !== box) loneDigit = setTimeout(pressInstead, LONE_DIGIT_MS, choice);
      box.focus();
    } else if (!text && choice) {
      event.preventDefault();
      const rubbingOut = key === "Backspace" && performance.now() - edited < RUBBING_OUT_MS;
      if (!event.repeat && !rubbingOut) press(choice.command);
    } else if (key.length === 1 || key === "Backspace" || key === "Dead") {
      if (!text && !event.repeat && key === " ") press("");
      box.focus();
    } else if (!text && !event.repeat && /^(Enter|Escape|Delete|Arrow)/.test(key)) {
      press("");
    }
  });
}
