// The lesson: one drawing for each line, then a practice word.
import { Face, Librarian } from "../art/librarians.js";
import { Bomb, Spark, Star, Token } from "../art/pieces.js";
import { html, times } from "../html.js";
import { Clock } from "../parts/clock.js";
import { Fit } from "../parts/fit.js";
import { Letters } from "../parts/letters.js";
import { Verdict } from "../parts/verdict.js";

const Shout = ({ n = 0, children }) =>
  html`<span class="shout" style=${{ "--n": n }}>${children}</span>`;
const Word = ({ children }) => html`<${Fit} class="sample-word card">${children}<//>`;

// No example word here may solve the practice, or give its secret away.
const FIGURES = {
  teams: () =>
    html` <${Librarian} team=${0} mood="shout" />
      <${Clock} clock=${{ left: 45, seconds: 60 }} />
      <${Librarian} team=${1} mood="shout" />`,
  letters: ({ practice }) =>
    html` <div class="column">
        <p class="topic card">Foods</p>
        <${Shout}>Lemon!<//><${Shout} n=${1}>Soup!<//><${Shout} n=${2}>Kale!<//>
      </div>
      <${Letters} lit=${practice.lit} />`,
  chain: ({ practice: { track, lit } }) =>
    html` <div class="straight">
      <${Shout}>Kale!<//>
      ${times(7, (n) => html`<b>${track[n]}</b>`)}
      <div class="links"><${Face} team=${0} mood="shout" />${lit.map(() => html`<i></i>`)}</div>
      ${lit.map(({ spaces }) => html`<span class="step" style=${{ "--n": spaces }}>+${spaces}</span>`)}
    </div>`,
  tiles: () =>
    html` <div class="column">
        <${Librarian} team=${0} mood="cheer" />
        <p>Get further</p>
      </div>
      <b class="headline">+</b>
      <div class="column">
        <div class="row">
          <b class="letter-tile">S<${Star} /></b><${Token} />
        </div>
        <p>Land on a tile</p>
      </div>
      <b class="headline">=</b>
      <div class="column">
        <b class="headline total">2</b>
        <p>points</p>
      </div>`,
  challenge: () =>
    html` <${Librarian} team=${1} mood="shout" />
      <p class="stamp">Challenge!</p>
      <${Clock} clock=${{ left: 32, seconds: 60 }} frozen />`,
  decoder: () =>
    html` <div class="column">
        <${Word}>penguin<//>
        <p>The screen</p>
      </div>
      <div class="column">
        <${Librarian} team=${1} mood="blindfold" />
        <p>The Decoder turns away</p>
      </div>`,
  clues: () =>
    html` <${Librarian} team=${0} mood="shout" />
      <div class="column">
        <${Shout}>It waddles!<//><${Shout} n=${1}>Bird in a suit!<//
        ><${Shout} n=${2}>Lives on ice!<//>
      </div>
      <${Word}>penguin<//>`,
  constraints: () =>
    html` ${[
      ["Sing every clue", "Waaaddling on the iiice!"],
      ["Every clue is a question", "Which bird can’t fly?"],
    ].map(
      ([rule, clue], n) =>
        html`<${Librarian} team=${n} mood="shout" />
          <div class="column narrow">
            <p class="topic card rule">${rule}</p>
            <${Shout} n=${n}>${clue}<//>
          </div>`,
    )}`,
  fiasco: () =>
    html` <div class="long-fuse">
        ${times(4, (n) => html`<b>${4 - n}</b>`)}<span><${Spark} /></span>
      </div>
      <${Bomb} worried />`,
  turn_away: () =>
    html` <${Librarian} team=${1} mood="blindfold" />
      <b class="headline">No peeking!</b>`,
  practice: ({ practice, tried }) =>
    html` <div class="column">
        ${practice.word ? html`<${Word}>${practice.word}<//>` : html`<p class="topic card">${practice.title}</p>`}
        ${tried && html`<${Tried} key=${tried.said} ...${tried} />`}
      </div>
      ${practice.lit && html`<${Letters} lit=${practice.lit} />`}`,
};

function Tried({ said, passed, spaces, reason }) {
  return html`<div class="tried card" role="status">
    <${Verdict} verdict=${passed ? "accepted" : "wrong_letter"} />
    <${Fit}
      ><b>${said}</b>
      <p>
        ${passed ? (spaces ? `That moves you +${spaces}!` : "Got it!") : `${reason}. Again!`}
      </p><//
    >
  </div>`;
}

export function Lesson(view) {
  const { step, steps, figure, line } = view;
  const Figure = FIGURES[figure];
  return html`<div class="scene lesson">
    <div class="heading">
      <h1>How to play</h1>
      ${times(steps, (n) => html`<i class=${n < step ? "done" : ""}></i>`)}
      <span>${step} of ${steps}</span>
    </div>
    <div class="figure figure-${figure}" key=${figure}>
      ${Figure && html`<${Figure} ...${view} />`}
    </div>
    <${Fit} class="line card" aria-live="polite">${line}<//>
  </div>`;
}
