import { assets, getAssetsPath } from '@yeow/api';

/** Reads the tips that come with this library. */
export async function readTips(): Promise<string[]> {
  // This names the library's own assets/tips.txt, in whichever plugin it ends up.
  const text = await assets.read(getAssetsPath('tips.txt'), 'utf8');
  return text.split(/\r?\n/).filter((line) => line !== '');
}
