// What the phone shows: the steps of joining, and then the game's own screen.
import { Librarian } from "/_static/art/characters.js";
import { checkLength } from "/_static/parts/typed.js";
import { Icon } from "/_static/art/icons.js";
import { html } from "/_static/html.js";
import { Fit } from "/_static/parts/fit.js";

const ASKING = {
  joined: ["Lend me your microphone", "Sound goes only to the laptop, and is saved only if you ask."],
  refused: ["The microphone was refused", "Allow it in this site’s settings, by the address bar."],
  no_microphone: ["No microphone", "End any call, or open the link in Safari or Chrome."],
  interrupted: ["The microphone fell asleep", "The laptop is listening meanwhile."],
};

export function Page(props) {
  const { view, outside, reachable, superseded, step, act } = props;
  const inside = outside === null;
  const title = view?.name || view?.place || "loudlib";
  return html`
    ${view?.game && html`<link rel="stylesheet" href="/_games/${view.game}/phone.css" />`}
    <header>
      <button class="me" disabled=${!view} onClick=${() => act.open("settings")}>
        <b>${title}</b>${view?.place !== title && view?.place}
      </button>
      <${Icon} name=${step === "heard" ? "microphone" : "deaf"} />
      <div class="level" role="img" aria-label="Microphone level"></div>
    </header>
    ${inside && !reachable && !superseded && html`<p class="lost" role="alert">Out of touch with the laptop. Trying again…</p>`}
    <main>${inside ? html`<${Inside} ...${props} />` : html`<${Code} ...${props} />`}</main>
  `;
}

function Inside(props) {
  const { view, step, form, declined, reachable, superseded } = props;
  if (superseded) {
    return html`<${Message} mood="asleep" title="The game is open in another tab" />
      <button class="big" onClick=${() => location.reload()}>Use this tab</button>`;
  }
  if (step !== "heard" && !declined && reachable) return html`<${Microphone} ...${props} />`;
  // A word from before the link was lost would be the wrong one to give clues for.
  if (!view || !reachable) return html`<${Message} mood="asleep" title="One moment…" />`;
  if (view.name === null || form === "name") return html`<${Name} ...${props} />`;
  if (view.places.length && (!view.place || form === "place"))
    return html`<${Place} ...${props} />`;
  if (form) return html`<${Settings} ...${props} />`;
  return html`<${Playing} ...${props} />`;
}

function Message({ mood, title, children }) {
  return html`<div class="message">
    <${Librarian} team=${0} mood=${mood} />
    <h1 class="headline">${title}</h1>
    ${children && html`<p>${children}</p>`}
  </div>`;
}

function Ask({ title, button, onAnswer, children, ...input }) {
  const submit = (event) => {
    event.preventDefault();
    const field = event.target.elements.answer;
    if (checkLength(field)) onAnswer(field.value);
  };
  return html`<form onSubmit=${submit}>
    <label class="headline" for="answer">${title}</label>
    <input id="answer" required spellcheck=${false} ...${input} />
    <button class="big">${button}</button>
    ${children}
  </form>`;
}

function Code({ outside, act }) {
  return html`<${Ask}
    title="Type the code on the big screen"
    button="Join"
    onAnswer=${act.join}
    data-longest="12"
    autocapitalize="characters"
    autocomplete="off"
    ><p role="alert">${outside}</p><//
  >`;
}

function Name({ view, act }) {
  return html`<${Ask}
    title=${view.refusal || "What’s your name?"}
    button="That’s me"
    onAnswer=${(name) => act.answer("name", name)}
    data-longest="24"
    autocomplete="given-name"
  >
    <button type="button" class="small" onClick=${() => act.answer("name", "")}>
      We are sharing this phone
    </button>
    ${view.name !== null && html`<${Cancel} act=${act} />`}
  <//>`;
}

function Microphone({ step, act }) {
  const [title, text] = ASKING[step];
  return html`<${Message} mood=${step === "joined" ? "shout" : "glum"} title=${title}>${text}<//>
    <button class="big" onClick=${act.listen}>
      <${Icon} name="microphone" />${step === "joined" ? "Tap, then allow" : "Try again"}
    </button>
    <button class="small" onClick=${act.decline}>Use only the screen</button>`;
}

function Place({ view, act }) {
  return html`<h1 class="headline">${view.question}</h1>
    <div class="places">
      ${view.places.map(
        ({ id, text }) =>
          html`<button class="card" onClick=${() => act.answer("place", id)}>${text}</button>`,
      )}
    </div>
    ${view.place && html`<${Cancel} act=${act} />`}`;
}

function Cancel({ act }) {
  return html`<button type="button" class="small" onClick=${() => act.open("")}>Cancel</button>`;
}

function Settings({ view, step, act }) {
  const row = (text, onClick) => html`<button class="card" onClick=${onClick}>${text}</button>`;
  return html`<div class="places">
      ${row("Change my name", () => act.open("name"))}
      ${view.places.length > 0 && row(view.question, () => act.open("place"))}
      ${step !== "heard" && row("Use the microphone", act.listen)}
      ${row(localStorage.steady ? "Back to raw sound" : "My sound keeps cutting out", act.steady)}
    </div>
    <button class="big" onClick=${() => act.open("")}>Done</button>`;
}

function Playing({ view, game, act }) {
  const { scene, board, buttons } = view;
  let screen = html`<${Message} mood="cheer" title="You’re in!">
    Say hello, and hold the phone near your mouth. Keep this page open.
  <//>`;
  if (scene === "challenge") {
    screen = html`<${Message} mood="shout" title="Challenge!">Settle it out loud.<//>`;
  } else if (board?.players) screen = html`<${OwnWords} ...${view} />`;
  else if (board && game) screen = html`<${game.Screen} ...${view} />`;
  return html`${screen}
    <div class="buttons">
      ${buttons.map(
        ({ id, text }) =>
          html`<button key=${id} class="big ${id}" onClick=${() => act.press(id)}>${text}</button>`,
      )}
    </div>`;
}

function OwnWords({ board, name, place }) {
  const own = [place, name].flatMap((who) => board.players.filter((each) => each.name === who))[0];
  const mood = board.happy ? "cheer" : "glum";
  if (!own) return html`<${Message} mood=${mood} title=${board.headline} />`;
  return html`<h1 class="headline">${board.headline}</h1>
    <p>Your words</p>
    <${Fit} class="chips card"
      >${own.words.map((word) => html`<span class="chip">${word}</span>`)}<//
    >
    <p>Best moment: <em>${own.best_word}</em>, ${own.feat}</p>`;
}
