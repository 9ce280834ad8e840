export function showBytes(bytes: number): string {
  if (bytes < 2 ** 10) return `${bytes} bytes`;
  return bytes < 2 ** 20 ? `${(bytes / 2 ** 10).toFixed(1)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

export function showContents({ codeBytes, assetBytes }: { codeBytes: number; assetBytes: number }): string {
  return `${showBytes(codeBytes)} of code${assetBytes > 0 ? ` and ${showBytes(assetBytes)} of assets` : ''}`;
}
