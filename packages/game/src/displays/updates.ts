import type { Component } from '../text/index.ts';

export type ScreenUpdate =
  | { kind: 'actionBar'; text: Component }
  | { kind: 'title'; title: Component; subtitle: Component; fadeIn: number; stay: number; fadeOut: number }
  | { kind: 'tabHeader'; header: Component; footer: Component }
  /** In place of every earlier pack. */
  | { kind: 'packOffered'; id: string; url: string; hash: string; isForced: boolean; prompt: Component | undefined }
  /** Without a key, every sound. */
  | { kind: 'soundStopped'; key: string | undefined };

export type DisplayUpdate = ScreenUpdate;
