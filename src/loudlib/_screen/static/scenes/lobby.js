// Before a game is chosen: the sound check, the menu and the options.
import { AtDesk } from "../art/desk.js";
import { Icon } from "../art/icons.js";
import { Librarian } from "../art/librarians.js";
import { Bomb } from "../art/pieces.js";
import { Meter } from "../frame/meter.js";
import { html } from "../html.js";
import { Fit } from "../parts/fit.js";
import { Bubble, Press } from "../parts/say.js";

export function SoundCheck({ word, passed, advice }) {
  const mood = passed ? "cheer" : "shout";
  return html`<div class="scene sound-check">
    <${AtDesk} team=${0} mood=${mood} />
    <div class="middle">
      <h1 class="headline">Sound check</h1>
      <p class="ask">${passed ? "The library can hear you." : "From where you sit, shout:"}</p>
      ${
        passed
          ? html`<p class="passed card"><${Icon} name="tick" />Loud and clear!</p>`
          : html`<${Press} phrase=${word} class="say"><${Bubble} phrase=${word} /><//>`
      }
      <${Meter} />
      <${Fit} class=${advice ? "advice card" : "advice"} role="status">${advice}<//>
    </div>
    <${AtDesk} team=${1} mood=${mood} />
  </div>`;
}

export function Menu({ saved }) {
  return html`<div class="scene menu">
    <h1 class="logo" aria-label="loudlib">
      ${[..."LOUDLIB"].map((letter, n) => html`<span style=${{ "--n": n }}>${letter}</span>`)}
    </h1>
    <${Fit} class=${saved ? "tagline saved" : "tagline"}>
      ${saved ? `Saved game: ${saved}` : "Silence is forbidden. Shout the name of a game!"}
    <//>
    <${Press} phrase="loud librarians" class="game card librarians">
      <span class="cover"
        ><${Librarian} team=${0} mood="shout" /><${Librarian} team=${1} mood="shout"
      /></span>
      <span class="blurb"
        ><b>Really Loud Librarians</b>Two teams race by shouting words. Or play solo.</span
      >
      <${Bubble} phrase="loud librarians" />
    <//>
    <${Press} phrase="shout the clue" class="game card clue">
      <span class="cover"><${Librarian} team=${1} mood="blindfold" /><${Bomb} lit /></span>
      <span class="blurb"><b>Shout the Clue</b>3 to 8 of you against the bomb, all at once.</span>
      <${Bubble} phrase="shout the clue" />
    <//>
  </div>`;
}

export function Options({ options, mid_game: midGame }) {
  return html`<div class="scene options">
    <div class="heading">
      <h1 class="headline">Options</h1>
      <p>
        Say one to change it.
        ${midGame ? " New rules and names start with the next game." : " I will remember."}
      </p>
    </div>
    ${options.map(
      ({ phrase, about, value }) =>
        html`<${Press} key=${phrase} phrase=${phrase} class="option card">
          <span class="what"><${Bubble} phrase=${phrase} /><span>${about}</span></span>
          <${Fit} key=${value} class="value ${value === "off" ? "off" : ""}">${value}<//>
        <//>`,
    )}
  </div>`;
}
