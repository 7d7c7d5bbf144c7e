// The phone's page. It remembers only its seat's secret, so a reload loses nothing.
import { stayAwake } from "/_static/frame/awake.js";
import { html, render } from "/_static/html.js";
import { fitAll } from "/_static/parts/fit.js";
import { join, keepInTouch, send } from "./link.js";
import { microphone, startMicrophone, stopMicrophone } from "./microphone.js";
import { Page } from "./screens.js";

const METER_MS = 100;
const FORSAKEN_MS = 60000; // with no laptop, after which the microphone and the screen may rest

// `form` is what the player asked to change; `outside` is why the phone is not in the game.
const state = {
  view: null,
  game: null,
  outside: null,
  reachable: true,
  superseded: false,
  form: "",
  declined: false,
};
const games = {};

function change(changes) {
  if (Object.entries(changes).every(([name, value]) => state[name] === value)) return;
  Object.assign(state, changes);
  draw();
}

function draw() {
  const { view, game } = state;
  document.body.dataset.theme = (view && game?.theme(view)) || "library";
  render(html`<${Page} ...${state} step=${microphone.step} act=${act} />`, document.body);
  fitAll();
}

const act = {
  open: (form) => change({ form }),
  press: (command) => send("pressed", command, state.view.moment),
  decline: () => change({ declined: true }),
  async answer(kind, text) {
    if (await send(kind, text)) change({ form: "" });
  },
  async join(code) {
    const refusal = await join(code);
    forgetCode();
    if (refusal) change({ outside: refusal });
    else play();
  },
  listen() {
    localStorage.listening = "yes";
    stayAwake(false); // asked for afresh, in case this is a tap
    stayAwake(true);
    startMicrophone();
    change({ declined: false, form: "" });
  },
  steady() {
    localStorage.steady = localStorage.steady ? "" : "yes";
    act.listen();
  },
};

function show(view) {
  const id = view?.game;
  if (id && !(id in games)) {
    games[id] = null;
    import(`/_games/${id}/phone.js`).then(
      (game) => {
        games[id] = game;
        show(state.view);
      },
      () => location.reload(), // a browser never asks twice for a script that failed
    );
  }
  change({ view, game: games[id] ?? null });
}

/** Not before the laptop has answered, since the page may have to load again. */
function forgetCode() {
  history.replaceState(null, "", "/");
}

function rest() {
  stopMicrophone();
  microphone.step = "joined";
  stayAwake(false);
}

/** `code` is from the link, in case the secret is one from an earlier evening. */
async function play(code) {
  change({ outside: null });
  let first = true;
  let reached = Date.now();
  let resting = false;
  const reason = await keepInTouch({
    reachable(reachable) {
      if (reachable) reached = Date.now();
      const forsaken = Date.now() - reached > FORSAKEN_MS;
      if (forsaken) rest();
      else if (resting && localStorage.listening) act.listen();
      resting = forsaken;
      change({ reachable });
    },
    view(view) {
      if (first) forgetCode();
      if (first && localStorage.listening) act.listen();
      first = false;
      show(view);
    },
  });
  rest();
  if (reason === null) return change({ view: null, superseded: true });
  localStorage.seat = localStorage.listening = "";
  change({ view: null, outside: reason });
  if (code && first) act.join(code);
}

microphone.onStep = draw;
setInterval(() => {
  document.querySelector(".level")?.style.setProperty("--level", microphone.loudness.toFixed(1));
}, METER_MS);
// A tap on nothing is reported too: it may begin a run that lasts into the next view.
addEventListener("pointerdown", ({ target }) => {
  if (state.view?.place && !target.closest("button, input")) act.press("");
});
addEventListener("resize", () => fitAll(true));
addEventListener("hashchange", () => location.reload()); // a new code, scanned into the same tab
document.fonts.addEventListener("loadingdone", () => fitAll(true));

const code = location.hash.slice(1);
draw();
if (localStorage.seat) play(code);
else if (code) act.join(code);
else change({ outside: "" });
