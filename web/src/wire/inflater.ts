import { inflateSync } from "fflate";

/** The server leaves out the end of its last, empty block. A final block follows it here. */
const ENDING = [0, 0, 0xff, 0xff, 1, 0, 0, 0xff, 0xff];

/** Reads one socket's binary frames. Each is an update or a long answer, and may refer to the one before. */
export function inflater(): (frame: ArrayBuffer) => string {
  let previous: Uint8Array | undefined;
  return (frame) => {
    previous = inflateSync(Uint8Array.from([...new Uint8Array(frame), ...ENDING]), { dictionary: previous });
    return new TextDecoder().decode(previous);
  };
}
