// The end of a game, and the rulings that could be kept from it.
import * as games from "/_games.js";
import { Icon } from "../art/icons.js";
import { Blast, Rosette, Star } from "../art/pieces.js";
import { classes, html } from "../html.js";
import { Confetti, Shout } from "../parts/celebration.js";
import { Fit } from "../parts/fit.js";
import { Players } from "../parts/players.js";
import { Bubble, Press, rowCommands } from "../parts/say.js";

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
