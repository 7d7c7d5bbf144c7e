// The end of a game, and the rulings that could be kept from it.
import * as games from "/_games.js";
import { Icon } from "../art/icons.js";
import { Blast, Rosette, Star } from "../art/pieces.js";
import { classes, html, times } from "../html.js";
import { Fit } from "../parts/fit.js";
import { Players } from "../parts/players.js";
import { Bubble, Press, rowCommands } from "../parts/say.js";

const SCRAPS = 36;
const MOMENTS_OVER_PLAYERS = 2; // a third would leave no room for the winner

export function Finale(view) {
  const { game, headline, detail, happy, board, moments, tally, shout, players } = view;
  const { Cast, Score } = games[game].finale ?? {};
  const shown = players.length ? moments.slice(0, MOMENTS_OVER_PLAYERS) : moments;
  return html`<div class=${classes("scene finale", { boom: !happy })}>
    ${happy && html`<${Confetti} />`}
    <div class="podium">
      <${happy ? Rosette : Blast} />
      ${Cast && html`<${Cast} board=${board} happy=${happy} />`}
      <div class="volumes"><i></i><i></i><i></i></div>
      ${shout && html`<${Shout} key=${shout.label} ...${shout} />`}
    </div>
    <div class="outcome">
      <${Fit} class="result"
        ><h1 class="headline">${headline}</h1>
        <p>${detail}</p><//
      >
      ${Score && html`<${Score} board=${board} />`}
      ${tally.length > 0 && html`<${Tally} tally=${tally} />`}
      ${shown.map((moment, n) => html`<${Moment} n=${n} ...${moment} />`)}
    </div>
    <${Players} players=${players} />
  </div>`;
}

function Shout({ label, word, by }) {
  return html`<div class="replayed card" role="status">
    <b>${label}</b>
    <${Fit} class="replayed-word">${word}!<//>
    <${Fit} class="replayed-by">${by}<//>
  </div>`;
}

function Tally({ tally }) {
  return html`<${Fit} class="tally">
    <p>
      Games won tonight:
      ${tally.map(({ side, wins }) => html` <span>${side} <b>${wins}</b></span>`)}
    </p>
  <//>`;
}

function Moment({ n, label, text, new_record: isRecord, record }) {
  return html`<div class="moment card" style=${{ "--n": n }}>
    <${Fit}>
      <p><b>${label}:</b> ${text}</p>
      ${!isRecord && html`<small>House record: ${record}</small>`}
    <//>
    ${isRecord && html`<span class="record"><${Star} />New house<br />record</span>`}
  </div>`;
}

function Confetti() {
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

export function KeepWords({ words }) {
  const numbers = rowCommands("number");
  return html`<div class="scene keep-words">
    <div class="heading">
      <h1 class="headline">Remember your rulings?</h1>
      <p>Say a number to tick or untick it.</p>
    </div>
    ${words.map(
      ({ word, title, fits, ticked }, n) =>
        html`<${Press}
          command=${numbers[n]}
          class=${classes("kept card", { ticked })}
          aria-pressed=${ticked}
        >
          <span class="box">${ticked && html`<${Icon} name="tick" />`}</span>
          <${Fit}
            ><b>${word}</b>
            <p><strong>${fits ? "counts" : "does not count"}</strong> for ${title}</p><//
          >
          <${Bubble} command=${numbers[n]} />
        <//>`,
    )}
  </div>`;
}
