// Shout the Clue on a phone. An Informant sees the word; the Decoder's phone is never sent it.
import { Librarian } from "/_static/art/characters.js";
import { classes, countOf, html } from "/_static/html.js";
import { Clock } from "/_static/parts/clock.js";
import { Fit } from "/_static/parts/fit.js";
import { flagOf } from "./round.js";

export const theme = () => "clue";

export function Screen({ scene, place, board }) {
  const { decoder, clock, left } = board;
  const informant = board.informants.find(({ name }) => name === place);
  const title = informant ? `${decoder} is guessing` : `${decoder}, you guess`;
  return html`<div class="top">
      <${Fit}>
        <h1 class="headline">${title}</h1>
        ${clock && html`<p>${countOf(left, "card")} left</p>`}
      <//>
      ${clock && html`<${Clock} clock=${clock} frozen=${scene === "paused"} />`}
    </div>
    ${informant ? html`<${Informant} scene=${scene} board=${board} ...${informant} />` : html`<${Decoder} scene=${scene} board=${board} />`}`;
}

function Informant({ scene, board, constraints }) {
  const { word, forbidden = [], clock } = board;
  const flag = board.half_heard ? `${flagOf(board)} Shout “yes!”` : flagOf(board);
  const waiting =
    (clock && { paused: "Paused", recap: "Round over" }[scene]) ?? "Hide this from the Decoder";
  return html`<${Fit} class=${classes("word card", { waiting: !word })}>
      <h2>${word ?? waiting}</h2>
      ${forbidden.length > 0 && html`<p class="forbidden">Not: ${forbidden.join(", ")}</p>`}
      ${flag && html`<p class="flag" role="status">${flag}</p>`}
    <//>
    ${constraints.map(
      ({ rule, example }) =>
        html`<${Fit} class="own-rule card">${rule}${!word && html`<small>${example}</small>`}<//>`,
    )}`;
}

function Decoder({ scene, board }) {
  const hints = { paused: "Paused", recap: "You can turn round." };
  const hint = board.clock
    ? (hints[scene] ?? "Guess into this phone.")
    : "Take this phone, and turn your back.";
  return html`<div class="message">
    <${Librarian} team=${1} mood=${scene === "recap" && board.clock ? "cheer" : "blindfold"} />
    <p>${hint}</p>
  </div>`;
}
