import type { Log } from '@yeow/catalogue';
import { PNG } from 'pngjs';

const SIDE = 64;
/** Decoding happens on the main thread, once per icon, so its size is bounded. */
const MAX_SOURCE_SIDE = 1024;
/** Enough for a plugin that rotates through a set of icons. */
const REMEMBERED = 32;

/** Turns plugins' pictures into server list icons. Each is converted, or complained about, once. */
export class Icons {
  readonly #log: Log;
  readonly #converted = new Map<string, Buffer | undefined>();

  constructor(log: Log) {
    this.#log = log;
  }

  /** A 64x64 PNG, or undefined if `base64` is no usable PNG. */
  from(base64: string): Buffer | undefined {
    if (!this.#converted.has(base64)) {
      if (this.#converted.size >= REMEMBERED) this.#converted.clear();
      this.#converted.set(base64, this.#convert(base64));
    }
    return this.#converted.get(base64);
  }

  #convert(base64: string): Buffer | undefined {
    try {
      const file = Buffer.from(base64, 'base64');
      if (file.toString('latin1', 12, 16) !== 'IHDR') throw new Error('it is not a PNG');
      const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
      if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SOURCE_SIDE) {
        throw new Error(`it is ${width}x${height}`);
      }
      return PNG.sync.write(rescale(PNG.sync.read(file)));
    } catch (error) {
      this.#log.warn(
        `Ignored the "icon" of a serverPing answer: ${(error as Error).message}. ` +
          `Give a PNG of at most ${MAX_SOURCE_SIDE}x${MAX_SOURCE_SIDE} as bare base64.`,
      );
      return undefined;
    }
  }
}

/** Each pixel is the mean of those that it covers. */
function rescale({ width, height, data }: PNG): PNG {
  const icon = new PNG({ width: SIDE, height: SIDE });
  const span = (index: number, size: number): [number, number] => {
    const from = Math.floor((index * size) / SIDE);
    return [from, Math.max(from + 1, Math.floor(((index + 1) * size) / SIDE))];
  };
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const [left, right] = span(pixel % SIDE, width);
    const [top, bottom] = span(Math.floor(pixel / SIDE), height);
    for (let channel = 0; channel < 4; channel++) {
      let sum = 0;
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) sum += data[(y * width + x) * 4 + channel] as number;
      }
      icon.data[pixel * 4 + channel] = Math.round(sum / ((right - left) * (bottom - top)));
    }
  }
  return icon;
}
