// What any finale is decked with.
import { html, times } from "../html.js";
import { Fit } from "./fit.js";

const SCRAPS = 36;

export function Shout({ label, word, by }) {
  return html`<div class="replayed card" role="status">
    <b>${label}</b>
    <${Fit} class="replayed-word">${word}!<//>
    <${Fit} class="replayed-by">${by}<//>
  </div>`;
}

export function Confetti() {
  // Strides that share no factor with the ranges scatter the scraps without any randomness.
  const scrap = (n) => ({
    "--x": (n * 37) % 100,
    "--wait": (n * 7) % 23,
    "--spin": ((n * 5) % 9) - 4,
  });
  return html`<div class="confetti" aria-hidden="true">
    ${times(SCRAPS, (n) => html`<i style=${scrap(n)}></i>`)}
  </div>`;
}
