import { PackageError } from '@yeow/fs-assets';

/** The programs of a native service, as paths in its package's `assets/`. */
export interface NativeDeclaration {
  readonly serviceId: string;
  readonly files: readonly string[];
  /** Where an operator can read the programs' source. */
  readonly source?: string;
}

/** What a project or a dependency asks of the server. */
export interface Declarations {
  readonly permissions: readonly string[];
  readonly native: readonly NativeDeclaration[];
}

/** Checks the fields that a project's manifest and a dependency's have in common. `file` is in the folder `dir`. */
export function readDeclarations(manifest: Record<string, unknown>, dir: string, file: string): Declarations {
  const { permissions = [], native = [] } = manifest;
  if (!isTextList(permissions)) {
    throw new PackageError(
      `${dir}: ${file} has bad "permissions". Make it a list of permission nodes, such as ["http:*"].`,
    );
  }
  if (!Array.isArray(native) || !native.every(isNativeDeclaration)) {
    throw new PackageError(
      `${dir}: ${file} has a bad "native". Make it a list such as [{ "serviceId": "render", "files": ["bin/render"] }], ` +
        'with paths in the assets folder.',
    );
  }
  return { permissions: [...new Set(permissions)], native };
}

function isNativeDeclaration(value: unknown): value is NativeDeclaration {
  const { serviceId, files, source = '' } = Object(value);
  const isNamed = typeof serviceId === 'string' && serviceId !== '';
  return isNamed && isTextList(files) && files.length > 0 && typeof source === 'string';
}

function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}
