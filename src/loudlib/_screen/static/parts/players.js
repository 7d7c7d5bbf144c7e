// Each player's words and best moment, where their voices could be told apart.
import { classes, countOf, html } from "../html.js";
import { Fit } from "./fit.js";

const MOST = 8;
const ROOMY = 4; // more players take two rows

export function Players({ players }) {
  if (!players.length) return null;
  const crowded = players.length > ROOMY;
  return html`<ul class=${classes("players", { crowded })} aria-label="Players">
    ${players.slice(0, MOST).map(
      ({ name, words, best_word: best, feat }) =>
        html`<${Fit} as="li" class="player card">
          <b>${name}</b>${!crowded && countOf(words.length, "word")}
          <small>${crowded ? `${countOf(words.length, "word")}: ${best}` : `Best: ${best}, ${feat}`}</small>
        <//>`,
    )}
  </ul>`;
}
