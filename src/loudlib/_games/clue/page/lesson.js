// The lesson's drawings. No example word here may give the practice word away.
import { Librarian } from "/_static/art/characters.js";
import { Bomb, Spark } from "./art.js";
import { Seats } from "./seats.js";
import { html, times } from "/_static/html.js";
import { Fit } from "/_static/parts/fit.js";
import { Shout, Tried } from "/_static/parts/lesson.js";

const Word = ({ children }) => html`<${Fit} class="sample-word card">${children}<//>`;

export const figures = {
  decoder: () =>
    html`<${Librarian} team=${1} mood="blindfold" /><${Seats} />`,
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
      <${Word}>${practice.word}<//>
      ${tried && html`<${Tried} key=${tried.said} ...${tried} />`}
    </div>`,
};
