import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { PackageError } from '@yeow/fs-assets';
import type { Contributor } from './contributors.ts';

/** An item of the zip manifest's `native`. Each of `files` maps one entry of the zip to its SHA-256. */
export interface NativeService {
  serviceId: string;
  files: Record<string, string>[];
  source?: string;
}

/** Pins every declared program to its contents. Packages that declare the same service share one item. */
export function pinNative(contributors: readonly Contributor[], assets: ReadonlyMap<string, Buffer>): NativeService[] {
  const services = new Map<string, NativeService>();
  for (const { dir, assetsFolder, native } of contributors) {
    for (const { serviceId, files, source } of native) {
      const service = services.get(serviceId) ?? { serviceId, files: [] };
      services.set(serviceId, service);
      service.source ??= source;
      for (const file of files) {
        const entry = assetsFolder + posix.join('/', file.replaceAll('\\', '/'));
        const bytes = assets.get(entry);
        if (!bytes) {
          throw new PackageError(
            `${dir}: "native" lists ${JSON.stringify(file)}, which is no file in its assets folder. ` +
              'Give the path from that folder, such as "bin/render" for assets/bin/render.',
          );
        }
        if (service.files.some((pinned) => entry in pinned)) continue;
        service.files.push({ [entry]: createHash('sha256').update(bytes).digest('hex') });
      }
    }
  }
  return [...services.values()];
}
