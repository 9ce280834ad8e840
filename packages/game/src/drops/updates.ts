import type { DroppedItem } from './dropped-item.ts';

export type DropUpdate = {
  kind: 'itemAppeared' | 'itemRecounted' | 'itemNamed' | 'itemMoved';
  item: DroppedItem;
};
