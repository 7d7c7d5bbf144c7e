// The end of a game, and the rulings that could be kept from it.
import { Icon } from "../art/icons.js";
import { Librarian } from "../art/librarians.js";
import { Blast, Bomb, Rosette, Star } from "../art/pieces.js";
import { classes, html, times } from "../html.js";
import { Fit } from "../parts/fit.js";
import { Bubble, Press, rowPhrases } from "../parts/say.js";
import { Scores } from "../parts/scores.js";

const SCRAPS = 36;

export function Finale({ result, moments }) {
  return html`<div class=${classes("scene finale", { boom: !result.happy })}>
    ${result.happy && html`<${Confetti} />`}
    <div class="podium">
      <${result.happy ? Rosette : Blast} />
      <${Cast} ...${result} />
      <div class="volumes"><i></i><i></i><i></i></div>
    </div>
    <div class="outcome">
      <${Fit} class="result"
        ><h1 class="headline">${result.headline}</h1>
        <p>${result.detail}</p><//
      >
      ${result.teams && html`<${Scores} teams=${result.teams} target=${result.target} team=${result.winner} />`}
      ${moments.map((moment, n) => html`<${Moment} n=${n} ...${moment} />`)}
    </div>
  </div>`;
}

function Cast({ winner, happy }) {
  if (winner != null) {
    return html`<div class="cast"><${Librarian} team=${winner} mood="cheer" /></div>
      <div class="aside"><${Librarian} team=${1 - winner} mood="glum" /></div>`;
  }
  const mood = happy ? "cheer" : "glum";
  return html`<div class="cast pair">
      <${Librarian} team=${0} mood=${mood} /><${Librarian} team=${1} mood=${mood} />
    </div>
    <div class="aside"><${Bomb} asleep=${happy} lit=${!happy} /></div>`;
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
  const numbers = rowPhrases(/^number/);
  return html`<div class="scene keep-words">
    <div class="heading">
      <h1 class="headline">Remember your rulings?</h1>
      <p>Say a number to tick or untick it.</p>
    </div>
    ${words.map(
      ({ word, title, fits, ticked }, n) =>
        html`<${Press}
          phrase=${numbers[n]}
          class=${classes("kept card", { ticked })}
          aria-pressed=${ticked}
        >
          <span class="box">${ticked && html`<${Icon} name="tick" />`}</span>
          <${Fit}
            ><b>${word}</b>
            <p><strong>${fits ? "counts" : "does not count"}</strong> for ${title}</p><//
          >
          <${Bubble} phrase=${numbers[n]} />
        <//>`,
    )}
  </div>`;
}
