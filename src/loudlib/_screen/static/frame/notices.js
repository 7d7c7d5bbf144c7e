// What the game has to tell the room, whatever the scene.
import { Icon } from "../art/icons.js";
import { Star } from "../art/pieces.js";
import { html } from "../html.js";
import { Fit } from "../parts/fit.js";
import { Bubble, Press } from "../parts/say.js";

export function Notices({ notices, head_starts: helped = [], hearing, advice, cause }) {
  // The sound check and the pause show their own cause, in large type.
  const fresh = (text) => text && text !== advice && text !== cause;
  return html`
    ${
      fresh(hearing.deaf) &&
      html`<p class="notice deaf">
        <${Icon} name="deaf" /><span><b>Not listening.</b> ${hearing.deaf}</span>
      </p>`
    }
    ${notices
      .filter(fresh)
      .map(
        (text) =>
          html`<p class="notice" key=${text}><${Icon} name="warning" /><span>${text}</span></p>`,
      )}
    ${
      helped.length > 0 &&
      html`<p class="notice head-start"><${Star} /><span>Head start: ${helped.join(" · ")}</span></p>`
    }
  `;
}

export function Speech({ caption, line, note, question }) {
  // A lesson has its line on the stage already, as a question has.
  const spoken = caption !== line && caption !== question && !note && caption;
  return html`<${Fit} class="speech">
    ${note && html`<p class="note">${note}</p>`}
    ${spoken && html`<p class="caption"><${Icon} name="speaker" /><span>${spoken}</span></p>`}
  <//>`;
}

export function Question({ question }) {
  const reply = (command, text) =>
    html`<${Press} command=${command} class="say">
      <${Bubble} command=${command} text=${text} />
    <//>`;
  return (
    question &&
    html`<div class="card asking" key=${question}>
      <${Fit}>${question}<//>${reply("confirm", "yes")}${reply("decline", "no")}
    </div>`
  );
}
