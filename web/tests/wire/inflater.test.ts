import { constants, deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { inflater } from "../../src/wire/inflater";

test.each([1, 300, 5000])("updates with %i cards are read, each against the one before", (cards) => {
  const inflate = inflater();
  let dictionary: Buffer | undefined;
  for (let seq = 0; seq < 4; seq++) {
    const view = Array.from({ length: cards + seq }, (_, card) => `é${(card * 7919) % 10_007}`);
    const update = JSON.stringify({ seq, view });
    const frame = deflateRawSync(update, { dictionary, finishFlush: constants.Z_SYNC_FLUSH }).subarray(0, -4);
    expect(inflate(Uint8Array.from(frame).buffer)).toBe(update);
    dictionary = Buffer.from(update);
  }
});

test("a long answer whose end is stored is read, and so are the updates around it", () => {
  const inflate = inflater();
  const deflated = (text: string, level: number) => deflateRawSync(text, { level, finishFlush: constants.Z_SYNC_FLUSH });
  const read = (...pieces: Buffer[]) => inflate(Uint8Array.from(Buffer.concat(pieces).subarray(0, -4)).buffer);
  const list = JSON.stringify(Array.from({ length: 40_000 }, (_, row) => row % 1000));
  for (const end of ["", "é".repeat(40_000)]) {
    expect(read(deflated(list, 1), deflated(end, 0))).toBe(list + end);
    expect(read(deflated('{"seq":1}', 3))).toBe('{"seq":1}');
  }
});
