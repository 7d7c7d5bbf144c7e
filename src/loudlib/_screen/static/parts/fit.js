// A box whose text shrinks until it fits. CSS gives it a height and a `--size` to start from.
import { html } from "../html.js";

const SMALLEST = 0.2;
const BREAK_WORDS_BELOW = 0.55;
const HALVINGS = 6;
const fitted = new WeakMap();

export function Fit({ as = "div", class: name = "", children, ...rest }) {
  return html`<${as} class="fit ${name}" ...${rest}><div>${children}</div><//>`;
}

/** Measuring forces a layout, so a box is left alone until its text or its room changes. */
export function fitAll(afresh = false) {
  const stale = [...document.querySelectorAll(".fit")].filter(
    (box) => afresh || fitted.get(box) !== signature(box),
  );
  for (const box of stale) {
    fit(box);
    fitted.set(box, signature(box));
  }
}

const signature = (box) => `${box.clientWidth} ${box.clientHeight} ${box.className} ${box.textContent}`;

function fit(box) {
  box.style.overflowWrap = "";
  if (fitsAt(box, 1)) return;
  if (!fitsAt(box, BREAK_WORDS_BELOW)) box.style.overflowWrap = "anywhere";
  let [low, high] = [SMALLEST, 1];
  for (let n = 0; n < HALVINGS; n++) {
    const middle = (low + high) / 2;
    if (fitsAt(box, middle)) low = middle;
    else high = middle;
  }
  box.style.setProperty("--fit", low);
}

function fitsAt(box, scale) {
  box.style.setProperty("--fit", scale);
  const style = getComputedStyle(box);
  const width = box.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
  const height = box.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom);
  const content = box.firstElementChild;
  return content.offsetWidth <= width + 1 && content.offsetHeight <= height + 1;
}
