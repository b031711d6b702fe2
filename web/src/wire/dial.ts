/** Names this page as one that can inflate frames, where its browser cannot be trusted to. */
const INFLATING_PROTOCOL = "hangjack.inflate";

export function dial(): WebSocket {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/ws`, INFLATING_PROTOCOL);
  socket.binaryType = "arraybuffer";
  return socket;
}
