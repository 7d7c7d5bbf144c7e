// The phone's microphone: raw, at the browser's own rate, and started again whenever it stops.
const KEPT_SECONDS = 0.6; // anything older is too late to be used
const MOST_SAMPLES = 30000;
const STALLED_MS = 2000;

export const microphone = { step: "joined", loudness: 0, onStep: () => {} };
let open = null; // the present recording
let starting = false;

function setStep(step) {
  if (step === microphone.step) return;
  microphone.step = step;
  microphone.onStep();
}

/** Safari lets sound start only inside a tap, so the context is made before anything is awaited. */
export async function startMicrophone() {
  stopMicrophone();
  const recording = { take: Math.floor(Math.random() * 2 ** 30), count: 0, batches: [] };
  open = recording;
  starting = true;
  try {
    recording.context = new AudioContext();
    recording.context.resume();
    await connect(recording);
  } catch (error) {
    if (open !== recording) return;
    stopMicrophone();
    setStep(error.name === "NotAllowedError" ? "refused" : "no_microphone");
  } finally {
    starting = false;
    recording.sounded = performance.now();
    if (open !== recording) release(recording);
  }
}

async function connect(recording) {
  const { context } = recording;
  // Cleaning the sound harms recognition, but some phones cut out unless they cancel echo.
  const echoCancellation = Boolean(localStorage.steady);
  const audio = { echoCancellation, noiseSuppression: false, autoGainControl: false };
  recording.stream = await navigator.mediaDevices.getUserMedia({ audio });
  await context.audioWorklet.addModule("/_phone/worklet.js");
  const node = new AudioWorkletNode(context, "samples");
  node.port.onmessage = ({ data }) => open === recording && keep(recording, data);
  recording.source = context.createMediaStreamSource(recording.stream);
  recording.source.connect(node).connect(context.destination); // it gives out only silence
  context.resume();
}

function keep(recording, batch) {
  const most = Math.min(MOST_SAMPLES, KEPT_SECONDS * recording.context.sampleRate);
  recording.batches.push(batch);
  if (recording.batches.length * batch.length > most) recording.batches.shift();
  recording.count += batch.length;
  // After a call iOS can leave a live track that gives only zeros, which no real room does.
  if (!batch.some(Boolean)) return;
  recording.sounded = performance.now();
  recording.worked = true;
  const power = batch.reduce((sum, sample) => sum + (sample / 32768) ** 2, 1e-9) / batch.length;
  microphone.loudness = Math.max((10 * Math.log10(power) + 60) / 54, microphone.loudness - 0.01, 0);
  setStep("heard");
}

function release({ stream, context }) {
  stream?.getTracks().forEach((track) => track.stop());
  if (context && context.state !== "closed") context.close();
}

export function stopMicrophone() {
  if (open) release(open);
  open = null;
  microphone.loudness = 0;
}

/** All the sound since the last call, with where it belongs. */
export function takeSound() {
  const batches = open?.batches.splice(0) ?? [];
  if (!batches.length) return { about: {}, samples: new Int16Array() };
  const samples = new Int16Array(batches.length * batches[0].length);
  batches.forEach((batch, n) => samples.set(batch, n * batch.length));
  const rate = Math.round(open.context.sampleRate);
  return { about: { take: open.take, rate, first: open.count - samples.length }, samples };
}

// After a lock or a call a context may claim to run while it is frozen, so the samples are counted.
setInterval(() => {
  if (!open || starting) return;
  const ended = open.stream.getTracks().some((track) => track.readyState === "ended");
  if (!ended && performance.now() - open.sounded < STALLED_MS) return;
  microphone.loudness = 0;
  setStep("interrupted");
  if (!document.hidden && open.worked) startMicrophone(); // once; if that fails it takes a tap
}, 500);
