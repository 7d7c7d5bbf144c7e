// Talking to the laptop. One upload is in flight at a time, and its answer brings any new view.
import { microphone, takeSound } from "./microphone.js";

const PERIOD_MS = 50;
const IDLE_PERIOD_MS = 200;
const RETRY_MS = 400;
const PATIENCE_MS = 5000;
const JOINING_MS = 30000; // giving up would leave a place taken by nobody

const TAB = String(Math.random());

const pause = (ms) => new Promise((done) => setTimeout(done, ms));

async function post(path, body, patience = PATIENCE_MS) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  try {
    const headers = { "X-Seat": localStorage.seat ?? "" };
    const answer = await fetch(path, { method: "POST", headers, body, signal: giveUp.signal });
    return { status: answer.status, text: await answer.text() };
  } catch {
    return { status: 0, text: "The laptop does not answer. Check this phone's Wi-Fi." };
  } finally {
    clearTimeout(timer);
  }
}

/** Nothing, or why not. */
export async function join(code, began = performance.now()) {
  const { status, text } = await post("/_join", JSON.stringify({ code }), JOINING_MS);
  if (!status && performance.now() - began < PATIENCE_MS) {
    await pause(RETRY_MS);
    return join(code, began);
  }
  if (status !== 200) return text;
  localStorage.seat = JSON.parse(text).secret;
}

/** Whether it arrived. */
export async function send(kind, text, moment) {
  return (await post("/_message", JSON.stringify({ kind, text, moment }))).status === 204;
}

/** Ends with the laptop's reason for not knowing this phone, or with null for a newer tab. */
export async function keepInTouch({ view: onView, reachable: onReachable }) {
  localStorage.tab = TAB; // scanning again opens a second tab with the same seat
  let version = -1;
  while (localStorage.tab === TAB) {
    const began = performance.now();
    const { about, samples } = takeSound();
    const query = new URLSearchParams({ step: microphone.step, version, ...about });
    const { status, text } = await post(`/_sound?${query}`, samples);
    if (status === 401) return text;
    onReachable(status !== 0);
    if (status === 200) {
      const news = JSON.parse(text);
      version = news.version;
      onView(news.view);
    }
    const period = !status ? RETRY_MS : microphone.step === "heard" ? PERIOD_MS : IDLE_PERIOD_MS;
    const wait = began + period - performance.now();
    if (wait > 0) await pause(wait);
  }
  return null;
}
