// Before Shout the Clue: how many are playing, their names, the Constraints and the piles.
import { Librarian } from "../art/librarians.js";
import { Bomb } from "../art/pieces.js";
import { classes, html } from "../html.js";
import { Fit } from "../parts/fit.js";
import { Bubble, choiceOf, Press, rowPhrases, Say } from "../parts/say.js";
import { Side } from "./clue.js";

export function HowMany() {
  return html`<div class="scene how-many">
    <div class="heading">
      <${Librarian} team=${0} />
      <h1 class="headline">How many of you<br />are playing?</h1>
      <${Bomb} lit />
    </div>
    ${rowPhrases(/players/).map(
      (phrase) =>
        html`<${Press} phrase=${phrase} class="count card">
          <b>${choiceOf(phrase).key}</b><${Bubble} phrase=${phrase} />
        <//>`,
    )}
  </div>`;
}

export function ClueSetup({ names, pile, tiles }) {
  const flips = rowPhrases(/^flip/);
  return html`<div class="scene clue-setup">
    <section class="seats card">
      <h1>Seats, clockwise</h1>
      <ol>
        ${names.map((name, n) => html`<li><b class="number">${n + 1}</b><${Fit}>${name}<//></li>`)}
      </ol>
    </section>
    <div class="heading">
      <h2 class="headline">Clue rules</h2>
      <${Say} phrase="smaller piles" />
      <p class="pile"><b key=${pile}>${pile}</b> ${pile === 1 ? "card" : "cards"} each</p>
      <${Say} phrase="bigger piles" />
    </div>
    <div class="hand" style=${{ "--columns": tiles.length > 6 ? 4 : tiles.length > 4 ? 3 : 2 }}>
      ${tiles.map(
        (tile, n) =>
          html`<${Press}
            key="${n} ${tile.name}"
            phrase=${flips[n]}
            class=${classes("constraint card", { difficult: tile.difficult })}
          >
            <${Fit}
              ><${Side} ...${tile} />
              <p class="rule">${tile.rule}</p><//
            >
            <${Bubble} phrase=${flips[n]} />
          <//>`,
      )}
    </div>
  </div>`;
}
