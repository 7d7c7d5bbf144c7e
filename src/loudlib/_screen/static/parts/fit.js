// A box whose text shrinks until it fits. CSS gives it a height and a `--size` to start from.
import { html } from "../html.js";

const SMALLEST = 0.2;
const BREAK_WORDS_BELOW = 0.55;
const HALVINGS = 5;
const fitted = new WeakMap();

export function Fit({ as = "div", class: name = "", children, ...rest }) {
  return html`<${as} class="fit ${name}" ...${rest}><div>${children}</div><//>`;
}

/**
 * Measuring forces a layout, so a box is left alone until its text or its room changes, and those
 * that need it are all measured in step.
 */
export function fitAll(afresh = false) {
  const stale = [...document.querySelectorAll(".fit")].filter(
    (box) => afresh || fitted.get(box) !== signature(box),
  );
  for (const box of stale) scale(box, 1);
  const searches = stale
    .filter((box) => !fits(box))
    .map((box) => ({ box, low: SMALLEST, high: 1 }));
  for (let n = 0; n < HALVINGS; n++) halve(searches);
  for (const { box, low } of searches) scale(box, low);
  for (const box of stale) fitted.set(box, signature(box));
}

const signature = (box) =>
  `${box.clientWidth} ${box.clientHeight} ${box.className} ${box.textContent}`;

function halve(searches) {
  const middle = ({ low, high }) => (low + high) / 2;
  for (const search of searches) scale(search.box, middle(search));
  for (const search of searches) search[fits(search.box) ? "low" : "high"] = middle(search);
}

function scale(box, factor) {
  box.style.setProperty("--fit", factor);
  box.style.overflowWrap = factor < BREAK_WORDS_BELOW ? "anywhere" : "";
}

function fits(box) {
  const style = getComputedStyle(box);
  const width = box.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
  const height = box.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom);
  const content = box.firstElementChild;
  return content.offsetWidth <= width + 1 && content.offsetHeight <= height + 1;
}
