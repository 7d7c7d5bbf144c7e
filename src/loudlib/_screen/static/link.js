// The socket to the game, which opens itself again whenever it closes.
const RETRY_MS = 1000;
let socket;

export function connect(on) {
  socket = new WebSocket(`ws://${location.host}/_socket`);
  socket.onmessage = ({ data }) => {
    const { view, level } = JSON.parse(data);
    if (view) on.view(view);
    if (level) on.level(level);
  };
  socket.onclose = () => {
    on.lost();
    setTimeout(connect, RETRY_MS, on);
  };
}

/** False if there is no game to send it to. */
export function send(message) {
  if (socket.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(message));
  return true;
}
