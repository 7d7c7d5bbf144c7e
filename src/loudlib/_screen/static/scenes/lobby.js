// Before a game is chosen: the menu and the options.
import * as pages from "/_games.js";
import { html } from "../html.js";
import { Fit } from "../parts/fit.js";
import { Bubble, Press } from "../parts/say.js";

export function Menu({ games, saved, saves, place, began }) {
  return html`<div class="scene menu" style=${{ "--games": games.length }}>
    <h1 class="logo" aria-label="loudlib">
      ${[..."LOUDLIB"].map((letter, n) => html`<span style=${{ "--n": n }}>${letter}</span>`)}
    </h1>
    <${Fit} class=${saved ? "tagline saved" : "tagline"}>
      ${saved && html`<small>Saved game${saves > 1 && ` ${place} of ${saves}`}${began && `, from ${began}`}</small>`}
      ${saved ?? "Silence is forbidden. Shout the name of a game!"}
    <//>
    ${games.map(
      ({ id, command, title, blurb }) =>
        html`<${Press} command=${command} class="game card ${id}">
          <span class="cover"><${pages[id].Cover} /></span>
          <span class="blurb"><b>${title}</b>${blurb}</span>
          <${Bubble} command=${command} />
        <//>`,
    )}
  </div>`;
}

export function Options({ options }) {
  return html`<div class="scene options">
    <div class="heading">
      <h1 class="headline">Options</h1>
      <p>Ask for any, here or between turns: “thirty seconds”, “no music”.</p>
    </div>
    ${options.map(
      ({ command, about, value }) =>
        html`<${Press} key=${command} command=${command} class="option card">
          <span class="what"><${Bubble} command=${command} /><span>${about}</span></span>
          <${Fit} key=${value} class="value ${value === "off" ? "off" : ""}">${value}<//>
        <//>`,
    )}
  </div>`;
}
