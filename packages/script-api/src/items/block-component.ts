import { facade, membersOf } from '../describe/facade.ts';
import { type BlockHandle, block } from '../handles.ts';
import { Component, type ComponentHandle } from './component.ts';

export interface BlockComponentHandle extends ComponentHandle {
  readonly block: BlockHandle;
}

export const BlockComponent = facade<BlockComponentHandle>({
  name: 'BlockComponent',
  doc: 'One side of a block.',
  extends: Component,
  members: { block: membersOf<BlockComponentHandle>().property('Where it is.', block, (self) => self.block) },
});
